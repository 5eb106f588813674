// The speakers' portraits. Each is drawn as its left half, and the mirrored half is shaded along its far edge.
import { still } from './atlas-writer.mjs';
import { darker } from './palette.mjs';
import { art, layers, sheet } from './picture.mjs';

const [hero, keeper, smith, herbalist] = sheet`
  ...........r.. ...........uuu .............. ............RR
  .......r..rrr. ........uuuvvv .............. ...........RRQ
  ......rrrryyrr ......uuvvvuuu ........oooooo ..........RRQQ
  ....qrryyyyrrr .....uvvuuuuuu ......oopppooo .........RRQQQ
  ..qqryyyyrrrrr ....uvuuuuuttt .....opppooowo ........RRQQQQ
  ...qryyrrrrrrr ...uvuuutttsss ....oppowooooo .......yyrrrry
  ..qrryrrrrqrrr ...uvuutssZZZZ ....oooooooooo ....RRRrqqqqqr
  .qrrrrrqrrqrrr ..uvuutsZZSSSS ....nnnnnnnnnn .RRRRQQQQQQQQQ
  ..qrrrqqrqZqrr ..uvutsZSSSZZZ ....hZZZZZZZZZ RRQQQQQQQQQQQQ
  ..qrrqZqqZSZqr ..uuutZSSSSSSS ....hZSSSSSSSS .PPPPPPPPPPPPP
  ..qrqZSZZSSSZq ..uutswwwwwSSS ....hShhhhhSSS ...ghhgggggggZ
  ..qqqSNNNNSSSS ..uutwwww5wwSS ...ZhSSgghhhSS ...hihhgZZZZSS
  ..NqZSSSSSSSSS ..uut55ZZZZSSS ..ZSZSSSZZZSSS ..hihhgShhhSSS
  ..ZqZSkkkkSSSS ..uutsSkkkkSSS ..ZYZSSwkkwSSS ..hihgSSSSSSSS
  .ZSqZSwWtkSSSS ..uutsSSwtkSZS ..ZYZSSwkkwSZS ..hihkkkkkkSSS
  .ZSYZSwttkSSSS ..uutsSZZZZSZS ...ZhSSSSSSZSS ..hihZSwWbkSSS
  ..ZZZSwuutSSSS ..uutwSSSSSZSS ....hhSSSSSZSS ..hihZSwddbSSS
  ...NZSSSSSSSSZ ..uutwwSppSZSS ....hihpSSSYZZ ..hhhZSSSSSSSS
  ....ZSppSSSSSS ..uutwwwSwwwYZ ....hiihhhhhhY ..hiyZSppSSSSZ
  ....ZSSSSSYSSS ..uut5wwwwwwww ....hihhiiihhh ..hhrgZSSSSSSS
  .....ZSSSSSYYY ..uuts5www5555 ....hihihhgYYY ..hihggZSSSnSS
  ......ZZSSSSSS ...utsww555wYY ....hhihihhwww ..hhihggZSSSnn
  .....oonZZZSSS ..uuutwwwwwwww ..SSZhhihihhhh ...hihgggZZSSS
  ....opponnnYYY .uvuutw5wwwwww .SSSjghhihhihi ...hhihUUgYZZZ
  ...uoppooooonn uvvuutww5ww5ww SSSSjLghhhihhh ..UUhhgUwwwZSS
  .uvvnooppooooo uvuuuutw5ww5ww SSSZjLjgghhhih .UUUhihUUwwwZS
  uvvuunnooooooo uvuuuuttw5w5ww SSSZjLjjjgghhh UUUUTyrUUTwwww
  uvuuuutnnnnnnn uuuutuuttww5ww SSZZjyjjjjjggg UUUTThhTUUTwwy`;

const [child, cat, warden] = sheet`
  .............. .............. .55...........
  .............. .............. .554..........
  .............. ..ww.......... .5544.....UUeU
  .............. ..www......... .55444..UUeUUU
  .........jjjjj ..wpww........ ..5444UUUUUUTU
  ..oo...jjLLllL ..wppww....... ..54455UTUTT4T
  .opoo.jLLllLLL ..wpppww...... ...555554T4444
  .oonnjLLLLLjLL ..wpppwwwwwrrq ...55444444424
  ..jnjLLLjLLjLL ..wppwwwwwwrqr ...54444444244
  .jLjjLLjjLjZjL ..wwwwwwwwwrrq ...54444444424
  jLLjjLjZZjZSZj ..wwwwwwwwwwrr ...55555544444
  jLjijjZSSZSSSS .wwwwwwwwwwwwr ...41111155444
  jLjijZSSiiSSSS .wwwwkkkwwwwww ...41NqN111154
  jLjijZiiSSSSSS .wwwkeWkkwwwww ...41qrywyr143
  jjiijZSkkkSSSS wwwwkekkekwwww ...431qryyq143
  .jiZjZkWhhkSSS wwwwkdkkdkwwww ...44311111143
  .jiZZSwhhhkSSS 44wwwkddkwwwww ...44433333343
  ..i.ZSwijiwSSS wwwwwwwwwwwwpp ...4442N333343
  ....ZSvSSSSSSZ 444wwppwwwwwwY ...444332q3322
  ....ZpxpSSSSSS .wwwwwwwwwYwwY ...44333333333
  .....ZSSSSSSYY .5wwwwwwwwwYYw .UU43331111111
  ......ZZSSSYSS ..55wwwwwwwwww UUeU3315415415
  ........ZZSSSS ....555wwwwwww UUTT331qNqrNqr
  .......wwwYZZZ .....nooo55555 5T4T2331431431
  .....yywwwwwZS ....wwnnoooooy 55444233333333
  ....yyyywwwww5 ...wwwwwnnnnyw 54444122222222
  ...yyyryyyyyyo ...wwwwwwwwwry 44433211111111
  ...yyyryyyyyyy ..wwww5wwwwwwq 4433321443Nqry`;

const smile = art`
  SSSSSSSS
  pppSSSSS
  SSSSSYYY
  ZSSSSSoo`;
const happyChild = layers(14, 28, [child], [smile, 6, 18]);

function portrait(half, [dark, light]) {
  const whole = half.mirrored();
  const shaded = whole.map((color, x, y) => (x > 14 && whole.at(x + 3, y) === '.' ? darker(color) : color));
  const backdrop = layers(32, 32).fill(0, 0, 32, 32, (x, y) =>
    Math.hypot(x - 15.5, y - 14) + ((x + y) % 2) * 2 < 17 ? light : dark,
  );
  return still(backdrop.draw(shaded.outlined(), 1, 3));
}

export const PORTRAITS = {
  'portrait-hero': portrait(hero, 'VT'),
  'portrait-keeper': portrait(keeper, 'AB'),
  'portrait-smith': portrait(smith, '12'),
  'portrait-herbalist': portrait(herbalist, 'bc'),
  'portrait-child': portrait(child, 'st'),
  'portrait-child-happy': portrait(happyChild, 'tu'),
  'portrait-cat': portrait(cat, 'PQ'),
  'portrait-warden': portrait(warden.recolor('12345', 'ABCDl'), '12'),
};
