<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="meadow.png" width="128" height="80"/>
 <tile id="0" type="ground-0"/>
 <tile id="1" type="ground-1"/>
 <tile id="2" type="ground-2"/>
 <tile id="3" type="ground-3"/>
 <tile id="4" type="ground-4"/>
 <tile id="5" type="ground-5"/>
 <tile id="6" type="ground-6"/>
 <tile id="7" type="ground-7"/>
 <tile id="8" type="slope">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,0 16,-16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="under-slope"/>
 <tile id="10" type="plank">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="11" type="lift"/>
 <tile id="12" type="spikes">
  <objectgroup draworder="index">
   <object id="1" x="3" y="10" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="13" type="spring">
  <properties>
   <property name="launch" type="float" value="470"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="14" type="tuft"/>
 <tile id="15" type="flowers"/>
 <tile id="16" type="deep"/>
 <tile id="17" type="coin-0">
  <objectgroup draworder="index">
   <object id="1" x="3" y="3" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="17" duration="130"/>
   <frame tileid="18" duration="130"/>
   <frame tileid="19" duration="130"/>
   <frame tileid="20" duration="130"/>
  </animation>
 </tile>
 <tile id="18" type="coin-1"/>
 <tile id="19" type="coin-2"/>
 <tile id="20" type="coin-3"/>
 <tile id="21" type="water-0">
  <animation>
   <frame tileid="21" duration="180"/>
   <frame tileid="22" duration="180"/>
   <frame tileid="23" duration="180"/>
   <frame tileid="24" duration="180"/>
  </animation>
 </tile>
 <tile id="22" type="water-1"/>
 <tile id="23" type="water-2"/>
 <tile id="24" type="water-3"/>
 <tile id="25" type="fox-stand"/>
 <tile id="26" type="fox-run-0"/>
 <tile id="27" type="fox-run-1"/>
 <tile id="28" type="fox-jump"/>
 <tile id="29" type="slime-0"/>
 <tile id="30" type="slime-1"/>
 <tile id="31" type="heart"/>
 <tile id="32" type="sign"/>
 <tile id="33" type="flag-0"/>
 <tile id="34" type="flag-1"/>
 <tile id="35" type="raised-0"/>
 <tile id="36" type="raised-1"/>
</tileset>
