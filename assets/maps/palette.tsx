<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="palette" tilewidth="48" tileheight="48" tilecount="6" columns="6">
 <image source="palette.png" width="288" height="48"/>
 <tile id="0" type="void"/>
 <tile id="1" type="floor"/>
 <tile id="2" type="grass"/>
 <tile id="3" type="planks"/>
 <tile id="4" type="cover"/>
 <tile id="5" type="wall"/>
</tileset>
