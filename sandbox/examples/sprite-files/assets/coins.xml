<TextureAtlas imagePath="coins.png">
  <SubTexture name="spin_00" x="0" y="0" width="10" height="10" frameX="0" frameY="0" frameWidth="10" frameHeight="10"/>
  <SubTexture name="spin_01" x="12" y="0" width="8" height="10" frameX="-1" frameY="0" frameWidth="10" frameHeight="10"/>
  <SubTexture name="spin_02" x="24" y="0" width="6" height="10" frameX="-2" frameY="0" frameWidth="10" frameHeight="10"/>
  <SubTexture name="spin_03" x="36" y="0" width="2" height="10" frameX="-4" frameY="0" frameWidth="10" frameHeight="10"/>
  <SubTexture name="spin_04" x="48" y="0" width="6" height="10" frameX="-2" frameY="0" frameWidth="10" frameHeight="10"/>
  <SubTexture name="spin_05" x="60" y="0" width="8" height="10" frameX="-1" frameY="0" frameWidth="10" frameHeight="10"/>
</TextureAtlas>
