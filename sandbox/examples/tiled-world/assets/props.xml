<tileset name="props" tilewidth="32" tileheight="48" objectalignment="bottom">
 <tileoffset x="0" y="4"/>
 <image source="props.png"/>
 <tile id="0"><objectgroup><object x="13" y="40" width="6" height="4"/></objectgroup></tile>
 <tile id="1"><objectgroup><object x="13" y="40" width="6" height="4"/></objectgroup></tile>
 <tile id="2"><objectgroup><object x="13" y="40" width="6" height="4"/></objectgroup></tile>
 <tile id="3"><objectgroup><object x="9" y="39" width="14" height="5"/></objectgroup></tile>
</tileset>
