// Made by `npm run gallery` from scripts/gallery/choices.ts: edit that file, not this one.
// Adapted from Noto Emoji (Apache-2.0) and Fluent Emoji (MIT), redrawn as cells in fewer colors.
// NOTICES.md has the credits, and decode.ts explains the format.

export const PACKED_PICTURES: Record<string, string> = {
  rainbow:
    '16|16|#f8312f#ffb02e#00d26a#fff478#3f5fff#8d65c5|AXbsmHYfHyCtIPt3yYpFF6cW0IGcgiDzOcdXTc4',
  tulip: '16|25|#ff6dc6#86d72f#f70a8d|xjHsk/RPlXg2bYWJj4ZnpdmqfeUWDYxh',
  mushroom: '18|18|#f8312f#fbb8ab#ffce7c|RvH/bJWu/bUSbSpRy6q6Z1DoTb5pg5Yh3A',
  sunflower:
    '24|30|#fcd53f#6d4534#44911b#8c5543|AaT5WH79oVHxipG21Qce0T7SOr3txAtmcRw1opJICoBhFXK1HOcjLORTkMdaDFXkReqMErkJY33v',
  rose: '28|40|#e2122d#96010c#5c9823#af0c1b#307d31|BPE3tLC6I40uSk30AvOLZABX96w1RCQxtiz/As01m40h0fxLjmmy42JqJY3ZGJahVh7KdmMuKKM/XuKm+Gr90OLUMuSVou+JMDg',
  cottage:
    '30|26|#f3c07b#00d26a#f8312f#8c5543#00f397#83cbff#7d4533#d3d3d3|AyTJCW7Mpq59pu1Faoglk221w1LutqUK1V4hgXEp1aOayiEuOFsT7PkqUg7/l0MJn/0VCY3KyPxQfy3p',
  hibiscus:
    '36|35|#ea4b8d#c10375#2e7e31#fdc11e#fee165#5b9922|BG49Td91cnjS8TF7nJ/Bz6bn77CFH2/vnp5Vz9kPHXNxRwa7YHYPSPaNh0XviIbmsXeG8lsbILq7OXQsVcRhk68RK/SyynLtb/ryvtpPo23nSF9RICiDY8Vl',
  island:
    '40|48|#728137#179cf5#f6c973#76f8ff#eda052#dc8124#a2672b#0fcaff#c0711f#bdcf47|IXUnT2f+yQkxRVx66gNbk/aGt5wffQbNwva6k83cc0cQuEq8h1iwihF3QK5VZwiH2V5KDksO6UyUSxMSzYr7I6kTcuh8uirCwDkCAR1LsFPEPB36lOs88M/vD7y9JCgABVd3rmfh3b/y9tglgcVg8+aiA9ryyvPg7nSiGzFba4hXLK5NeQNSrZV2N/vG5Rc',
  valley:
    '64|64|#79a5ab#67c9f6#8cdbfc#0a7e1d#00c1ed#b4d218#02ab47#3e727b#e0e0df#fffffe|Ax+RByzlmGtYWLd+fO3T0ekhQ0LLf05rSzBZmhjgch9iydk5Q8IBaQusKBx6LWmoyUIAv6Me84LdwFBxGLZ3u1b0Zdt6HprSyM49XjhBxtjHSapTBqjd1USKfOLbhlauOhBXlr/v2YSUZ0mEqgh99t8FzvD3VmM5ktzzBfYpUeOQvRj2WQE/9+tsZLFbYH30eJYu6MMF3CC8/fNr1epSE6MrHWJw5+1C9YpEV6SR0pHv6BK01zGfiSP5fq/5kAKoZYlYgZnxwzH/9Y+Y6BylhLfqvHOrdkJ9ulR5GqZfzcu15WRvG1hHcMzrxMNbtNFECcynxzyhn4s8VqBIc0XxtzIb9Dok7RZ8Xdo5k0hB378P+/1vvjDoVA',
  frog: '16|15|#00d26a#fcd53f#1c1c1c#fff478|D4W0yARE4+halW8XZSx3zlSJMuNlC4oH/w',
  pig: '16|14|#ff8687#fbb8ab#1c1c1c|FU0TqwNOOF2HWx16qtNzFs/h401KcGg',
  fox: '20|21|#ff822d#ffdea7#212121#ff6723|mMEBSpYjFqItUdRG4xizqoL14x6LLgeBGwGQSpvtU3s0sRY',
  puppy:
    '24|22|#f3c07b#6d4534#ffdea7#212121#ca0b4a|BuR0EkOPvbTX1AATv9PFPTdpysZ0f8sMm18Tijo0i4Rl9pSrCC62',
  kitten:
    '28|25|#ffb02e#ff822d#ff6723#bb1d80#402a32#f70a8d|NLa3HmVBjJGoskV7Pyy3OEwNZVPgeQDgOqQd5qm6IhDgvl9vtD4qkuzlX9N5cLxyCSQ',
  lion: '28|28|#6d4534#ffb02e#ffdea7#f3c07b#212121#d3883e|Y2HqvILKaywaXJ7D6ZMYxbG6BE3LY9zBL/94184sMUbd/S43K4ug4/XRVau+PoC841eBeCUlIM4',
  panda:
    '30|26|#f4f4f4#433b6b#635994#1c1c1c|AQZ7HvuVgW1GTiB0sYS5Al5ZEYjZwr4w0m+A7c8mm37kWydvu8OxJmR1FFUPF7QjebQr2gGxJFj1',
  hedgehog:
    '40|29|#865b52#fed3b4#6d4a37#c5886f#f7bb86#9d6c5b#f47dad#4b4c4d#000304|JO915FPn3YaGQCq4CXAm3pChR7Dji+1pf15KMmk6OADWDEjrh+ccKtNbwLO5BWUvcjjscxSUWocSvF9f6T30ZzFvpRbatm04ucA5SGyfaMx/kSCAtTRjtlRamnX+BIBbBTDETaQe4HoGkckV1TFd+WD3uAbdi6nDYGGnVVonHpU',
  squirrel:
    '40|34|#c49166#865b52#fdc397#9f7157#ffeac6#d97755#100d0f#494949#ad3421|BKVuq77w3Uu7U1Wa4IiOCXNQY7a81zRlmfNGeiXeboIUQTuLHHcSEuqGw4FzkmIGNX2nOpmOm/eiVrFKhpXHqWI/EGO3kQffCA7oLCHzojOoJC3U4u7C1npt94RGG5Nniu4PVH0GgeJRNWb6OQ',
  tiger:
    '48|47|#ff8e01#2f2f2f#ffd2b1#ffffff#ff6011#fea7a5|AmkHTCajkuT5yKhBHZbf2M/k5M8of7Zux2HC6MT/Xkgp5JvlPQtXC60uNoGL0Z27B5txAtNcFd5Faap44MFoth62D5EmwZxN7sFC5444WFqbhpGQkrFrQKWecKDXoF57uZaO2f8tL2mmllH2GCOxc8FrLJc6ri6O773olfRIDIWXvEmHtQti5M8aGiqnPg/FMN61e/1JIbOS',
  chick: '22|20|#fcd53f#f9c23c#ff822d#212121|AW9EvHUrSi5aoiZ22OYDKqH2dkS22ZpMPQSFDQ',
  duck: '24|24|#d3d3d3#9b9b9b#a56953#44911b#f9c23c#212121|EUNEmhfJQv6uzAiIYgkwmNL1uzdmRzgGjatRkXGH9o5R27+CiJi6iA',
  ladybug: '25|25|#212121#f8312f|BNMDQ63eufg8Kq3nI1k1+ZtMqf3neuEhT+Wub9wtZxp0YG+iUxg9diyN8VcxHA',
  owl: '26|33|#6d4534#ffdea7#fcd53f#1c1c1c#ff822d#533566|DtUtA8QRZpUPpTpeQ/0p3Qrz+ISpln2jmy2+Kbqt2dU+QmjGTLWnfxejfvoblZ3L02+QYVAtQVhg7PkYxg',
  butterfly:
    '32|32|#533566#ff6723#321b41#ff822d#212121|C0dGJRwtoTTqg72oH9dq+rgBtobU2Yh0SXjno0ph4qmwco1OXL/TK4lWpW5mc7zKmTJdN72hmIU5zv+nCCzKvdKEEHxkpaPC7vHoGSc/NCgnPRJtLzfe',
  parrot:
    '36|40|#b7d019#01ab46#79da88#50ca71#feba02#ff2b23#ffd51d#fbd3b3#ec80af#312f2a#ff600d#a02a1b|qSOratgnz8qJsxYkB4TfJIPdzuN54Bb1red2zJZYgmmU7jbTk0gmV8kAvCplWqcbP0BQjBeb5t3u0QQYqtjBN0vTpPP8HK9FzPQp+LAlNLEUGqs',
  bee: '35|34|#febb00#a0c4ca#6da2af#848484#fe8d00#414340#fcd41e#000000#5a6066#98b184#60868e|g9ttu6e9eVjgU94Lx7kCybVOgPd3YjTFaRyFzgJO9EYOiMT4nehCVBB9YPz6h0fy20IMwfF/A3FF8HQmGx7cyNp5WG1UUWFk/s9NY+TMiXtTtM5D4rLxWI8QQ+4PP4DHMqPF7l3ZRSBA',
  fish: '20|17|#00a6ed#0074ba#1c1c1c|RDTSCtyTWBp86HnxXK/2l/CenQ8WEv+ilis',
  penguin: '22|22|#ffffff#533566#ff822d|W4ztS8GQ4FiQEdX0cREOiRnEavBOwF/7jO7xyui7SCESOQ',
  whale:
    '24|25|#00a6ed#aeddff#26eafc#1c1c1c|AbXYcI9Le2ThfVoV78Fdqf8RK3bgZjHHmz88fFVK5f/1JQcB9FK5rZCIibXQ',
  crab: '28|25|#f8312f#ca0b4a#533566|RtpPdCosDZhyVY3eSaPbq3h3XbX71XJ9dVGzAZcNgaWkVbcqwim//e6RFW3IHbW2wA',
  turtle:
    '32|26|#bdcf47#6e823a#484e23#2a2b28|4ttmi5xAWIq2/etkaLYEiM94yVj2w0WHzjHwPAiNSVX+ntv6DcLFk2WEqMPD6wIfitOzbo2lnxiPVXAkzZibIJvw+1xxvQ',
  dolphin:
    '32|34|#36b4e1#ddecf5#006da6#2d2b30|A1BzwOA7Eu6fpqem3EwRjjwoC9RxqgmKKs5lYG7Og1FQuY6oTE3zsiBsvBH68+3wE4WRAJGVrb40QmwbLNti',
  watermelon: '16|16|#f8312f#008463#fff3d7#1c1c1c|IMRP2JED6eMqvE5RQgJQQmI8kCVn4biwI4osp7q9470',
  strawberry: '16|22|#f8312f#00d26a#1c1c1c#008463|EgUx3YXKGZ8yVHKEABPC/Y3hfEOOUopG5NPj1g',
  avocado: '18|19|#c3ef3c#008463#44911b#6d4534|D2RPl/NELxs7dpEMdoHVaDVP2vtgIe48XhKJeecGnkCf5csJ2g',
  burger:
    '20|16|#f3ad61#6d4534#e19747#44911b#f8312f#fcd53f|AXc/IHEGaR1xpVScn+joQ2tTiWOnQv2+brc7C189',
  cupcake:
    '22|26|#ff6dc6#5092ff#fbb8ab#3f5fff#ffb02e|POQSDgFlBUOAMn2aC43EN6Xa4KphROvehrlSG2gt/eL0PmNi5uZh700',
  pizza: '22|25|#fcd53f#f3ad61#f8312f|G6dQygQqJsD/cpB4Bd1ez0r/X4TR2tJ47hC3fZulZSnJ9g',
  doughnut:
    '24|28|#6d4534#f3ad61#ff6dc6#00a6ed|6qESZhvZD3jWcdqn6KIulm75gP+7+kHA3oMAnogrVz0LLgw7MqU781cTP8t0ActtKw',
  pineapple:
    '24|38|#ffbe1f#709921#2f7c31#f79429|JCYcDPOvJ0NlirWR6U6LTkkGiuP5YSBOzkGCxP8uyFgQCmvcbdxRvG82UKRgCFMyNfAdfunVuvPoBYwBgt7eH7X7BZ8t0WDD3mrgnxjtbw',
  car: '24|16|#f8312f#26c9fc#321b41#9b9b9b#e6e6e6#ca0b4a|RZ7hOR6VjtMTiD/AlcqesijNqy03Uw/klVEzlZdRbLx8lq5i62nEGT7BVjgelg',
  rocket:
    '28|28|#f4f4f4#ca0b4a#f92f60#ff8257#9b9b9b#83cbff#533566|AxGvKrNkJ7G++FRTrFAFaoxoXpoOQsbJpivmLNNn3Lh+UKXfN2PqN/xR8pUMVznabrI4DBjQXw4yPVJ8Y9E',
  sailboat:
    '32|35|#ff7043#b9e4ea#f4511e#ffab91#bf360c#82aec0#e0e0e0#37474f|CxRAC8WjGXN+1Rr7ufRVuogR43KD6vqn5EMDkrf9idygyVJtF49mjuwAoLd2tvbDcs1cQ0+WC29kJNwNqMMuA9U+/KXXoOwPiLFdlbTc2FwY',
  helicopter:
    '40|27|#ffd61c#5e6367#ffa62d#feb804#868686#999a9d#c9c7c4|3N75lpxiyHyvhznqT+0NucEolq4191Sm5aXHHNp0p8st9MD/xAhMYapLruwa/VwLHvQuOnuTK4cko1s/ii/peEbL/KhD3AqDs4bl9D/5S+FyBVHFiRuQw2K8A226RrjRvPhE2+a4/p3P',
  'fire-engine':
    '40|31|#ff2a23#b0b0b0#4e433d#f2eeea#b60f27#5f6165#c8c8c8#afe3fb#d60d29#ff6063|Cy1ZRmsi2fBKCy7FfpvT1QO10oScMZf8wkdN+yu7OIY0Chn993hsPzxzz7x4SAZoXFmqiiYBZ5ysEdYKAbQyyj4OmfodmEysuRvi5+OLLXQLo8C9EgGd+zdU7JlY42u6qYs',
  tractor:
    '48|39|#302f2f#5e6268#02ab47#afe2fb#8e736e#f3790e#fe8f01#94c7ea#fcb900#76de88#868586#2c7e33#1a1a19|pE7aV0FxuVeBdVgKvLn7IEr0Ztmx5h5FCqTXjOsThOyMLEM3PVxw2sj4V/zLMcDkmdUM4opuiSePyP0XWLljR3ZxEQ+CRO5LnfqKgUtTNg/qkkydlxuYMlnWxq9ZWkzMwTntjK9E7bkajk/Fj6adMNrIK5yQ5kBNF6IwIAJupme6RJ3QpcixKeMa8uKVesXPo/BMY9pU7+c+ZCwrnmVQCkLh5yulo3evkI5BxS3Mw5a1YLlGnt+fu/xTW8E',
  'steam-train':
    '64|63|#424242#f44336#00796b#546e7a#c62828#bdbdbd#e2a610#606060#d4d4d4#2f7889#212121#4ca854#004d40#ffca28#78909c|AcQU3fKXev9W4dkSRr12qgHvCT5nBo220/P4caFZQk5HHw5R9ZF8/Sxs0LJmO1VZA41pINjxfZcDHW6TjnHa8Is9ZBUEEZHkQdxdjuOyy1qGW/ZPh8hEUWCtwR5IrgzEBdGqI/IvXqbJIHWzqPD6RncuvzZoaPLXDqsx/1mel8AOYvD/TEOUlQY2pK+ANihIba6zLOfUS5szcJD4pm35jwf6ypz0aTfewwojr9XRCtXUX34UwRQBaroK4F53I3iZ/hPQrMZaEAWGRP/q/BMS3kabbN5D3pCfGt3IyNwkASo0U9DJ/0kyQ4jxefQIB8906aO9zj0ti23p8Kf18RNz+Nkil9YDnHGJvGHU',
  heart: '16|14|#f8312f#ca0b4a#f37366|RyrJMisNe/Qmr/lwrIHStRvtjq9HmzU',
  gem: '16|13|#1c5cd7#00a6ed#aeddff#0084ce#26eafc#b4f6fc|Bpg8zVly9tCydSRDYaiRqSnwEpuu5Y8',
  present: '20|22|#fcd53f#ca0b4a#ffb02e#f8312f|DbJLiuORUd2R/ixp5vSxXZ3WLsBo',
  crown: '24|20|#ffb02e#e19747#00a6ed#f8312f|Fn5eLE8adR7/UoLN9BzPJPfFkuUz1w+EciD6HAPSgqro',
  robot:
    '24|24|#cdc4d6#212121#f8312f#ffb02e#00a6ed|QAdmiu1UeZZa++qwEVdbUAkjg0mYxjwBo8ok7X35B3haplA',
  kite: '24|24|#00a6ed#f9c23c#f8312f#86d72f#d3d3d3|AXQx6PmvtxrH0wA3bynA1JcXazDRDDefpR4ZtPDrcDjQdsa4DNEA/jV92mq1cLaY',
  paints:
    '28|26|#f2a259#ac5810#eeeeee#ffee58#f44336#2686c6#7cb342#c62828#01579b#b0b0b0|uJ/VKMqd47WaOFck1Pi3fs3qyAZE3Y6Y52q6HAWPlB0etHdu3ov67jXjMxEe1v0V+n3AacO418R/cnVxMeF7s7/AGIU',
  guitar:
    '40|40|#f44336#f7cf92#fffde7#c62828#2f7889#82aec0#ff7043|PPB7yf9ZWeT08pXuf+8HSHLUNhi7BveTqY6i+4uI9MQZYOnkjycU3m1zc/SHIbGLl8qfT3vPqhKTHnalUzhe2JxWSva82gunBAZZ0Qz0+SZX7GqSUGGSPt3N933m',
  alien: '17|16|#635994#402a32|FqJIuWs5zUh5oFVsFIHYIqZsv2+y',
  pumpkin: '21|19|#ff8257#321b41#86d72f|Hrk5LrexvHzpJgKlGcjH3Gmz30mwYHkvsw',
  snowman:
    '28|35|#ffffff#b4acbc#0084ce#0074ba#321b41#433b6b#ff6723|NxQ0S5ftzHR1+3lh8rCc0rSGr5trhhQy79+n22iaHHP8o0dPXvJ+OcbpUdmVOD3kiksCOAcTrBDa8TazL9SS7VFsCfVFz9AfXJAyciL1/c8',
  ghost:
    '30|30|#ffffff#9b9b9b#f70a8d#89029c#321b41|AQEV+uRHTLpc+GALSE6N75x/xdLZsL/OOmiI+IMnQ89VI6HqrxE2KYlHUx6rFtJFWQt6J1iEyA',
  dinosaur:
    '32|32|#02ab47#bdce46#04841f#303030|BAPo50v1nTDc+uKHgoFlgititr7J4uRdLs1FnJmq/eEyZ/rB19LssEyCiQ1z4Iqu9pl+lOeV',
  unicorn:
    '48|51|#dfdfdf#e74b8c#f081af#ffffff#afafaf#a364b2#303030#bbd047#fcd817#62a5a8#38b2e8#90909b|B998xOKnt8P0Zox/Qh9QdwAnhUJEGFD/ii2e2KVPnKpu/CIylnJVuTf6cURSBcQAZ4Y+3kL0kvfbMuI9hFIYM7KgIbQxffJLNwULMlbk5EFVUZkPQTkRRroaezqI65QYOCFRK0qRXMX4CCpIbtLMQhKVIrp5GzEkxKQkJM1IxPJie3TAmzIjnw',
  castle:
    '56|55|#aca299#a62714#89847e#e5ddd2#2e2e2f#6f6a67#fe2a22#6e4d42#8f6d61|CdVpQArtas2+ssSiHCfemHPP1Aw98Cy2O0s8nDmcl6N6B+X0N9dE2un0/GirGYUtEBBrv3hUTSKnftczOo8GOUNC6obmQg2iyj6kkypNLzjVmO/aGqvGWq6JNDfeXpypF5kedNsl5RVd/9fX7P/r0eIMpgK2VeZmTNQt/VqFgQKRq+N4xWck0xTGwtim3o2uc3uJSJar+GcQypl/zejudD8',
  dragon:
    '64|69|#06aa46#bcce45#2e5128#63c776#fdb20d#9cecac#af0c1a#73dc86#f9f9fc#728035#272c34|RJsA2voMjlLqqEHkpGswxerTGkOkN3Hn9BV3N2KI7L7m6yzM98qfNFRICguP+nRoVwS0xKqYYRJPIg7ZVtDB+sCFgXqBoMeZoY8AQjcowV3IeS2ulxAk6O/m6JpsFOt5/Q1nYBPeuFH1veMt7NZ1X41oXHOMtNzo4Ek85ZN53mALtR9T7Q+vNPJwOYe/y9UcjYrmWHKsnZ74/Qcw+Hz5SRbSYuwWUU6kKj2ySiofYcIavD5mgNFSaKO/JZV/P0zQ4UNSmsxnVD/GZIcGPnv1IiadFCyK+6Hrx7k1V+ujKQGauuJaaRPY+a8KasDuG265a4Rxprk7YhWFyh9mS3SaY7oS4Vml/XP30dXSgt41ESZwWbtNbJO99JzyHcsWWqyfiXQNeYhg',
};
