<TextureAtlas imagePath="skins.png">
  <SubTexture name="button" x="0" y="0" width="7" height="7"/>
  <SubTexture name="buttonHover" x="8" y="0" width="7" height="7"/>
  <SubTexture name="buttonPressed" x="16" y="0" width="7" height="7"/>
  <SubTexture name="primary" x="24" y="0" width="7" height="7"/>
  <SubTexture name="primaryHover" x="32" y="0" width="7" height="7"/>
  <SubTexture name="primaryPressed" x="40" y="0" width="7" height="7"/>
  <SubTexture name="field" x="48" y="0" width="5" height="5"/>
  <SubTexture name="fieldFocused" x="54" y="0" width="5" height="5"/>
  <SubTexture name="knob" x="0" y="8" width="7" height="9"/>
  <SubTexture name="knobLit" x="8" y="8" width="7" height="9"/>
  <SubTexture name="switchOff" x="16" y="8" width="17" height="9"/>
  <SubTexture name="switchOn" x="34" y="8" width="17" height="9"/>
  <SubTexture name="groove" x="52" y="8" width="5" height="5"/>
  <SubTexture name="fill" x="58" y="8" width="3" height="3"/>
  <SubTexture name="meter" x="0" y="18" width="3" height="3"/>
  <SubTexture name="thumb" x="4" y="18" width="3" height="5"/>
  <SubTexture name="rail" x="8" y="18" width="3" height="3"/>
  <SubTexture name="ring" x="12" y="18" width="7" height="7"/>
  <SubTexture name="panel" x="20" y="18" width="11" height="11"/>
  <SubTexture name="dither" x="32" y="18" width="2" height="2"/>
  <SubTexture name="wall" x="35" y="18" width="16" height="8"/>
</TextureAtlas>
