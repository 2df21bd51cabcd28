// The restaurant's people and crockery.

import { paintDoubled, type Inks } from '../doubled';
import type { Picture } from '../shapes';

/** Skin and linen are dim, so that fish and the cat stand out in front of them. */
const INKS: Inks = {
  h: '#241a33',
  s: '#ad7468',
  S: '#84504f',
  e: '#120f24',
  m: '#4a1029',
  w: '#9d93bd',
  W: '#6d6394',
  t: '#d9d2ee',
  k: '#221a3d',
  K: '#352a58',
  r: '#9c2c4b',
  b: '#6b4638',
  g: '#3f7a66',
};

export function paintFigure(drawing: string, inks: Inks = {}): Generator<void, Picture> {
  return paintDoubled(drawing, { ...INKS, ...inks });
}

export const EATING = `
  ......hhhhh.......
  .....hhhhhhhh.....
  ....hhhhhhhhhh....
  ....hsssshhhhh....
  ....sssssssshh....
  ....seeseessSh....
  ...sssssssssS.....
  ....ssmmsssS......
  w....sssssS.......
  .ww...wwSSw.......
  ..ssccccwccCC.....
  ..sscccccccCCC....
  ..ccCccccccCcCC...
  ..ccCccccccCcCC...
  ..cCCccccccCcCC...
  ...CcccssccccCC...
  ....cccsscccCC....`;

export const STARTLED = `
  .s.s..hhhhh...s.s.
  .sss.hhhhhhhh.sss.
  .sS.hsssshhhhh.sS.
  .cc.sttsttsshh.cC.
  .cc.setsetsshh.cC.
  .cc.sttsttssSh.cC.
  .ccssssssssSS.ccC.
  .cc.ssmmmssS..cC..
  .cccssmmmsS..ccC..
  ..cccsmmmSw.ccCC..
  ...ccsssswccccC...
  ....cccwwccccC....
  ....ccccccccCC....
  ....ccccwcccCC....
  ....ccccccccCC....
  ....ccccwcccCC....
  ...cccccccccCCC...
  ...KKKKKKKKKKkk...
  ...KKKKk..KKKkk...
  ..KKKKk....KKKkk..
  ..KKKk......KKkk..
  ..KKk........KKk..
  .eeee.......eeee..`;

export const SERVING = `
  sss...hhhhh.......
  .ss..hhhhhhhh.....
  .ww.hhhhhhhhhh....
  .cc.ssssshhhhh....
  .cc.seeseesshh....
  .ccsssssssssSh....
  .cc.hhhhhsssS.....
  .cchssmsshsS......
  .ccc.sssssS.......
  ..ccc.rwrSw.......
  ...cccrrrwccC.....
  ....ccwwwcccCC....
  ....ccwewccCcCC...
  ....ccwwwccCcCC...
  ....cccwccwwwCC...
  ....ccccsswwwC....
  ....ccccccwww.....
  ....KKKKKKwwW.....
  ....KKKKKKkk......
  ....KKKk.KKk......
  ....KKKk.KKk......
  ....KKKk.KKk......
  ...eeee.eeee......`;

export const HATS = [
  '..KKK| ..KKK| ..KKK| ..rrr| KKKKK|',
  'w....... .w.hhh.w ..hhhhw. ..hhhhr. ...hhrrr',
  '......rr.... ...ggrrrr... ..gggggrgg.. gggggggggggg',
  '...bb| ..bbb| ..kkk| bbbbb|',
];
export const TOQUE = '.www| wwww| wwww| .WwW| .WwW| .www|';
export const TRAY = '......w| ....www| ...wwww| ...wWWW| WWWWWWW|';
export const WOK = 'KWWWWWWWWKbbbb .KKKKKKKk..... ..KKKKkk......';
/** A plate, as it turns over. */
export const PLATE = [
  'wwww| .WWW|',
  'ww.... Wwww.. .WWww. ...WWw',
  '.ww| wwW| wWW| wwW| .ww|',
  '....ww ..wwwW .wwWW. wWW...',
];
export const DISHES = [
  '.ggr| wwww| .wWW| ..WW|',
  '...w.... w.WWW.W. .WWWWW.W .WWWWWW. ..WWW...',
  '.b. .g. .g. ggg gwg ggg',
  '..bb| bbbb| kkkk| bbbb|',
];

export const CHEF = {
  hat: `
    .........wwwww|
    ...wwww.wwwwww|
    .wwwwwwwwwwwww|
    wwwwwwwWwwwwww|
    wwwwwwwWwwwwww|
    wWwwwwwwwwwwww|
    .WWwwwwwwwwwww|
    ..WWWwwWWwwwWW|
    ....WwwWwwwWww|
    ....WwwWwwwWww|
    ....WWWWWWWWWW|
    ....wwwwwwwwww|`,
  proud: `
    ...hhsssssssss|
    ...hssshhhssss|
    ..Shsshssshsss|
    .SSSssssssssss|
    .SSSssseeessSs|
    ..SSssessseSss|
    ...SsrrssssSss|
    h..SsrrssshhSS|
    hh.Sssshhhhhhh|
    hhhhhhhhhhhhhs|
    .hhhhhhhhsmsss|
    ...SSssssssmmm|
    ....SSssssssss|
    ......SSSSSSSS|`,
  furious: `
    ...hhhhsssssSs|
    ...hshhhhsssSs|
    ..Shsttthhhhss|
    .SSSsttttthhss|
    .SSSstteettsSs|
    h.SSsstttssSss|
    hh.SsssssssSss|
    hhhSsssshhhhSS|
    .hhhhhhhhhhhhh|
    ..hhhhhmtttttt|
    ...Sssmmmmmmmm|
    ...Sssmmmmmmmm|
    ...SSsmmmmmrrr|
    ....SSsmtttttt|
    .....SSsssssss|
    .......SSSSSSS|`,
  body: `
    ........wwwrrrrrrr|
    .....wwwwwwwwrrrrr|
    ...wwwwwwwwwwwwrrr|
    ..Wwwwwwwwwwwwrrww|
    .WWwwwwwwwwwwrrwww|
    .WWwwwwwwwwkwwwwww|
    .WWWwwwwwwwwwwwwww|
    WWWWwwwwwwwwwwwwww|
    WWWWWwwwwwwkwwwwww|
    WWWWWWWwwwwwwwwwww|
    kkkkkkkkkkkkkkkkkk|
    kKKKKKKKKKKKKKKKKK|
    ${'kKKKkKKKKkKKKKkKKK| '.repeat(9)}
    ${'.kKKkKKKKkKKKKkKKK| '.repeat(8)}`,
  raised: `
    tWWWWWWWWW........
    twwwwwwkwW........
    twwwwwwwwW........
    twwwwwwwwW........
    twwwwwwwwW........
    twwwwwwwwW........
    twwwwwwwwW........
    twwwwwwwwW........
    twwwwwwwwW........
    tWWWWWWWWW........
    ........bb........
    ......ssssS.......
    .....sSSsssS......
    .....ssssssS......
    .....sSSsssS......
    ......ssssS.......
    ......sssSS.......
    ......sssSS.......
    .....wwwwwwW......
    .....wwwwwwWww....
    .....Wwwwwwwwwwww.
    ......Wwwwwwwwwwww
    .......WWwwwwwwwww
    .........WWWWwwwww
    ............WWWWWW`,
  chopping: `
    WWWWWWWWWW...sss........wwww
    WkwwwwwwwWbbsssssssswwwwwwww
    WwwwwwwwwWbbsSsSsssswwwwwwww
    WwwwwwwwwW..sSsSsSSSwwwwwwww
    WwwwwwwwwW...SSSS...WWWWWWW.
    WwwwwwwwwW..................
    tttttttttt..................`,
  fist: `
    ......ssss..
    .....sSsSsS.
    .....sSsSsS.
    .....sssssS.
    ......sssS..
    ......sssS..
    .....wwwwwW.
    ...wwwwwwwW.
    wwwwwwwwwwW.
    wwwwwwwwWW..
    wwwwwWWW....
    WWWWW.......`,
};

export const SIGN = `
  ........nnnnnn..........
  .....nnn......nnn.....nn
  ...nn...n........nn..n.n
  ..n......n..n..n...nn..n
  .n..nn...n...n..n......n
  n...nn...n...n..n.....n.
  .n.......n..n..n...nn..n
  ..nn....n........nn..n.n
  ....nnnn......nnn.....nn
  ........nnnnnn..........`;
