<tileset name="ground" tilewidth="16" tileheight="16">
 <image source="ground.png"/>
 <tile id="33"><objectgroup><object x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="34"><objectgroup><object x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="35"><objectgroup><object x="0" y="0" width="8" height="8"/><object x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="36"><objectgroup><object x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="37"><objectgroup><object x="0" y="0" width="8" height="8"/><object x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="38"><objectgroup><object x="8" y="0" width="8" height="8"/><object x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="39"><objectgroup><object x="0" y="0" width="8" height="8"/><object x="8" y="0" width="8" height="8"/><object x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="40"><objectgroup><object x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="41"><objectgroup><object x="0" y="0" width="8" height="8"/><object x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="42"><objectgroup><object x="8" y="0" width="8" height="8"/><object x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="43"><objectgroup><object x="0" y="0" width="8" height="8"/><object x="8" y="0" width="8" height="8"/><object x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="44"><objectgroup><object x="0" y="8" width="8" height="8"/><object x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="45"><objectgroup><object x="0" y="0" width="8" height="8"/><object x="0" y="8" width="8" height="8"/><object x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="46"><objectgroup><object x="8" y="0" width="8" height="8"/><object x="0" y="8" width="8" height="8"/><object x="8" y="8" width="8" height="8"/></objectgroup></tile>
</tileset>
