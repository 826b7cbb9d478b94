// Made by `npm run gallery` from scripts/gallery/choices.ts: edit that file, not this one.
// Adapted from Noto Emoji (Apache-2.0) and Fluent Emoji (MIT), redrawn as cells in fewer colors.
// NOTICES.md has the credits, and decode.ts explains the format.

export const PACKED_PICTURES: Record<string, string> = {
  rainbow:
    '16|16|#f8312f#ffb02e#00d26a#fff478#3f5fff#8d65c5|AXbsmHYfHyCtIPt3yYpFF6cW0IGcgiDzOcdXTc4',
  tulip: '16|25|#ff6dc6#86d72f#f70a8d|xjHsk/RPlXg2bYWJj4ZnpdmqfeUWDYxh',
  mushroom: '18|18|#f8312f#fbb8ab#ffce7c|RvH/bJWu/bUSbSpRy6q6Z1DoTb5pg5Yh3A',
  cactus: '18|19|#86d72f#44911b|4fvSurkSBtiHUdUteU05CwfOHYVJMNKuRkSPsojpYQ',
  blossom:
    '24|24|#ffbcd8#bf0477#fca2c8#f2a159#fdd0b1|Afv2k9b515MXhisr2IMU2z0pbBZNSVCOCNf0BAlnGt9YlTrAk0dafMJwuux16A',
  sunflower:
    '24|30|#fcd53f#6d4534#44911b#8c5543|AaT5WH79oVHxipG21Qce0T7SOr3txAtmcRw1opJICoBhFXK1HOcjLORTkMdaDFXkReqMErkJY33v',
  sun: '25|25|#fcd53f#ff822d#321b41|bdELD1ULLsgUAsBNm5xmg8JuNYf0lQ/dHgSPsXpWH/2WPVBjCRqnI+dDidfLHhZ5hA',
  'maple-leaf':
    '26|29|#fb4d19#df7c1a#ff7512#f0351d#ff990c#ff6315#a6581c#df1024#ff870f#bd661b#ffab09#ffb907|DPML5xw5hl97nd9TdZBktLlJJS+7nll56Wwq1XNOgBXTO0bNME9CqWdvZqTMtuLQDP81xF5HsBAC9g6bCVETRZuB/JKZpciYl0VurWE0hCZyevu7wT0xyaAYbWy/p1X1ZFQ2aRIpr587bCi8jw4Ey+UdTQ',
  rose: '28|40|#e2122d#96010c#5c9823#af0c1b#307d31|BPE3tLC6I40uSk30AvOLZABX96w1RCQxtiz/As01m40h0fxLjmmy42JqJY3ZGJahVh7KdmMuKKM/XuKm+Gr90OLUMuSVou+JMDg',
  cottage:
    '30|26|#f3c07b#00d26a#f8312f#8c5543#00f397#83cbff#7d4533#d3d3d3|AyTJCW7Mpq59pu1Faoglk221w1LutqUK1V4hgXEp1aOayiEuOFsT7PkqUg7/l0MJn/0VCY3KyPxQfy3p',
  palm: '32|38|#728137#dc8124#bdcf47#c0711f#a2672b|C3PzV3iFYQT0dcbrE6abqNUlcQIkmUsAhVW7gOEvPxpvar6hw+mSo7Ojgulh1x/gBFm9NllQq4ZG/nFrcE793u6UxKB5vrq+Dz1pXH5OD+muLNiQUNoVd5MQsE4',
  hibiscus:
    '36|35|#ea4b8d#c10375#2e7e31#fdc11e#fee165#5b9922|BG49Td91cnjS8TF7nJ/Bz6bn77CFH2/vnp5Vz9kPHXNxRwa7YHYPSPaNh0XviIbmsXeG8lsbILq7OXQsVcRhk68RK/SyynLtb/ryvtpPo23nSF9RICiDY8Vl',
  island:
    '40|48|#728137#179cf5#f6c973#76f8ff#eda052#dc8124#a2672b#0fcaff#c0711f#bdcf47|IXUnT2f+yQkxRVx66gNbk/aGt5wffQbNwva6k83cc0cQuEq8h1iwihF3QK5VZwiH2V5KDksO6UyUSxMSzYr7I6kTcuh8uirCwDkCAR1LsFPEPB36lOs88M/vD7y9JCgABVd3rmfh3b/y9tglgcVg8+aiA9ryyvPg7nSiGzFba4hXLK5NeQNSrZV2N/vG5Rc',
  volcano:
    '40|44|#474b4e#717578#ea5b31#e0e0e0#cb2d30#de4931#e1d1cc#e2b6a5#e1c4b9#ed823a#e79f68#ec6e36#e3ab8c|l3ba4T8La4EqfzAuHsMgJk+shvqRt3qUMsXEdiHcY/12I/DwQCKg0OJ9F+I4DbSKD2/3lDqpvY1Ky6w+BmIQ6nCLZV5lpmgCLBn/nD8RV4HsitxKJOQ1q6RA9oRJnwZndC0lwatcMJX3XleN5Oefd1J6omJknI9xOukIV6xRNPK6AekbP+79mjSKhSIVMLYEj3xSrZL0g/VNovYgE2JqXdk0z7BeXZX/JofG8JvEvA2t9SueDw4Sjxjk9V7nXvMkW3Q',
  bouquet:
    '44|53|#96a51d#fe6656#feb804#e84b8b#fd8695#737f39#a099f7#b5cf23#e3dea1#7e43a4#e658a4#af0c1b#ff7537#cd1734|AUJfXFJLy6qOlO0Cl5K3phHiG8Ijr2Yg6Yw085Qajp77QLI66VA43ZoyW/qCp+QBnucH7H0APK9spUmZgamnREeyuXUBUzLPkqhEdzoq+E0neb0zd0gG9UejgszZNBD5GjVXCJBEL/favgXatA81ziQPVwFaBsDWGZnUmubwLgQSmQQ5vaHF9jBZyT/AQQVNJpOqIySiDT3bwuvBprMBfj54YYJ8hPw',
  campsite:
    '56|56|#89af50#f19f40#4da852#484e27#367c2d#ec5f32#9c2d1b#2f2f2f#ffffff#ee7635#f5bd40#c67c5d#f08d38#ea4133#a05c3c#f8d078#f3ac3d#fadfa0#fce9be|DXrV8rqqwS5yirl79XJ5EOkH9/6J8op6PpmnlZtI9+1wKRVjfJlraqYRXc7G2opxm2c6mVB2RLJ4FdwdA+P58A75SXdutcMpprxiyVcCGrlGGMvYywfXf85g+OqeVeN8o7MwAamp9gN3FieNW0trqkr2Ib9evv9Svzp/wlGKrGqa+QyZF7Qo4nZM1ZAVQgbaQTrriqFyYbhVmubKFUTKEJMwjWk2TVk5tlkBLH6LvoYBajq63ERWPlHDN9o',
  valley:
    '64|64|#79a5ab#67c9f6#8cdbfc#0a7e1d#00c1ed#b4d218#02ab47#3e727b#e0e0df#fffffe|Ax+RByzlmGtYWLd+fO3T0ekhQ0LLf05rSzBZmhjgch9iydk5Q8IBaQusKBx6LWmoyUIAv6Me84LdwFBxGLZ3u1b0Zdt6HprSyM49XjhBxtjHSapTBqjd1USKfOLbhlauOhBXlr/v2YSUZ0mEqgh99t8FzvD3VmM5ktzzBfYpUeOQvRj2WQE/9+tsZLFbYH30eJYu6MMF3CC8/fNr1epSE6MrHWJw5+1C9YpEV6SR0pHv6BK01zGfiSP5fq/5kAKoZYlYgZnxwzH/9Y+Y6BylhLfqvHOrdkJ9ulR5GqZfzcu15WRvG1hHcMzrxMNbtNFECcynxzyhn4s8VqBIc0XxtzIb9Dok7RZ8Xdo5k0hB378P+/1vvjDoVA',
  frog: '16|15|#00d26a#fcd53f#1c1c1c#fff478|D4W0yARE4+halW8XZSx3zlSJMuNlC4oH/w',
  pig: '16|14|#ff8687#fbb8ab#1c1c1c|FU0TqwNOOF2HWx16qtNzFs/h401KcGg',
  bear: '18|16|#a56953#f3ad61#8c5543#402a32|BfpNtKTzoyUsYbf53zZdyxWcv2vzSuFjk8v+nrnIAw',
  fox: '20|21|#ff822d#ffdea7#212121#ff6723|mMEBSpYjFqItUdRG4xizqoL14x6LLgeBGwGQSpvtU3s0sRY',
  mouse: '22|19|#cdc4d6#ff8687#b4acbc#1c1c1c|VA/VsZX/K3T6XGKT886C2yhYj6ZKSQ2TwW7FfPE/RqZU2L1wgTU',
  rabbit:
    '22|22|#cdc4d6#b4acbc#ff8687#1c1c1c|DTfizgVOZBU2GuW1Q6Y9rOhuke0GQAldkiKCq9ARaWfPQsk7aus2L5JYLA',
  puppy:
    '24|22|#f3c07b#6d4534#ffdea7#212121#ca0b4a|BuR0EkOPvbTX1AATv9PFPTdpysZ0f8sMm18Tijo0i4Rl9pSrCC62',
  koala: '24|21|#9b9b9b#1c1c1c#636363|sqNuloDvUMJwsJ4KjErIyhk3B0QJPjxVMaRGuGkO7w',
  monkey:
    '24|19|#7d4533#e39d89#bb1d80#1c1c1c#ff8687|ARc+AGQ+yCgb+77ailcq7oWtYPcled6kZuxyV/vZPXyr95Vg',
  cow: '26|26|#fbb8ab#636363#d3d3d3#ffdea7#ff8687#212121|DkroXwPa7noZkA2H5rc9UqXLWWyw4eOKGAzWMMq1T1F0YAoPOSYRZ5L9UYeDpigDTN0',
  kitten:
    '28|25|#ffb02e#ff822d#ff6723#bb1d80#402a32#f70a8d|NLa3HmVBjJGoskV7Pyy3OEwNZVPgeQDgOqQd5qm6IhDgvl9vtD4qkuzlX9N5cLxyCSQ',
  lion: '28|28|#6d4534#ffb02e#ffdea7#f3c07b#212121#d3883e|Y2HqvILKaywaXJ7D6ZMYxbG6BE3LY9zBL/94184sMUbd/S43K4ug4/XRVau+PoC841eBeCUlIM4',
  panda:
    '30|26|#f4f4f4#433b6b#635994#1c1c1c|AQZ7HvuVgW1GTiB0sYS5Al5ZEYjZwr4w0m+A7c8mm37kWydvu8OxJmR1FFUPF7QjebQr2gGxJFj1',
  hamster:
    '32|31|#f2a159#ffd2b1#ffa7aa#2f302d#5f646d#2e2d31#fffefd|r86TCOzJyR9PnqsCQ6eoP4CmjJvIDxEl6J5aS3rxCyNV7uqKD8dzrveRmM7c7l+cWT6rXgFBh/Hn8Jj1easLSyjaC6WrJ0iHCI2DbTK9',
  raccoon:
    '36|20|#a0a0a0#5c6269#797b7e#474c52#c8c8c8#2f2f2f|EuJpSLCwdk4zR1GlFIsHcaj5lLIyP/DyPaQn/dw6lyh530apMD13wO31HivYXE4fhy13YwQSwpZDgzIytTZMJ/iwhD8QnQyC72AFEL8vEO0p',
  elephant:
    '38|35|#bebebe#878787#fae9ae#010101|BS+V3UnG0nNBO2kUnQPkbNoL6K3qQePPMmQ34N03pYAi2SlNrtSWJmY130+U64CeNbq2UwndOBXCTeZwneldZiGrHbUxSTnhxMjaMA',
  hedgehog:
    '40|29|#865b52#fed3b4#6d4a37#c5886f#f7bb86#9d6c5b#f47dad#4b4c4d#000304|JO915FPn3YaGQCq4CXAm3pChR7Dji+1pf15KMmk6OADWDEjrh+ccKtNbwLO5BWUvcjjscxSUWocSvF9f6T30ZzFvpRbatm04ucA5SGyfaMx/kSCAtTRjtlRamnX+BIBbBTDETaQe4HoGkckV1TFd+WD3uAbdi6nDYGGnVVonHpU',
  squirrel:
    '40|34|#c49166#865b52#fdc397#9f7157#ffeac6#d97755#100d0f#494949#ad3421|BKVuq77w3Uu7U1Wa4IiOCXNQY7a81zRlmfNGeiXeboIUQTuLHHcSEuqGw4FzkmIGNX2nOpmOm/eiVrFKhpXHqWI/EGO3kQffCA7oLCHzojOoJC3U4u7C1npt94RGG5Nniu4PVH0GgeJRNWb6OQ',
  giraffe:
    '40|53|#ffb305#d57657#fa821b#4d4d4d#fee2b2#2e2a32|GdplIJ5CizAIrZCRhzGLrqtGUPZ4JCBGO8ClxESbvZWGKsNYxV9qc31NjwArTt/VugdmUEgFlzjocQSvz9cn6Phvi/MqFIYIHPokdy81zBBSFXLkmSfVYB7l48vj4eeA073uzUKruOVrNEZIBn4559KucHRWJu7DqJ3YLUyZ6w',
  sloth:
    '44|45|#ae9580#865b52#feeac7#727f39#cdac93#010605#5c6268|tJ5/u7soUER61vgG9tQt9OvyNXXiAWwmLkiGNCzwosorTw1UnCthnpP2Ll92To/eYxmGV0uxSLGLGU/vzP+PJNNf+GdkVwq5GQtooVHR9A9vGnvSmGOz6XzMJzfJPzF7P9gtzSibB2U/WyCjuDDklVnyczt9MLo3m6rO7joNiff73ZMzuZ1tVilagQufCQ',
  tiger:
    '48|47|#ff8e01#2f2f2f#ffd2b1#ffffff#ff6011#fea7a5|AmkHTCajkuT5yKhBHZbf2M/k5M8of7Zux2HC6MT/Xkgp5JvlPQtXC60uNoGL0Z27B5txAtNcFd5Faap44MFoth62D5EmwZxN7sFC5444WFqbhpGQkrFrQKWecKDXoF57uZaO2f8tL2mmllH2GCOxc8FrLJc6ri6O773olfRIDIWXvEmHtQti5M8aGiqnPg/FMN61e/1JIbOS',
  chick: '22|20|#fcd53f#f9c23c#ff822d#212121|AW9EvHUrSi5aoiZ22OYDKqH2dkS22ZpMPQSFDQ',
  songbird: '24|20|#36b4e1#f97d23#026aa8|IL8tsyW+GzUZlS1wBBShavwV9S+bBifDtnpUQYAM+1fN3DI',
  duck: '24|24|#d3d3d3#9b9b9b#a56953#44911b#f9c23c#212121|EUNEmhfJQv6uzAiIYgkwmNL1uzdmRzgGjatRkXGH9o5R27+CiJi6iA',
  ladybug: '25|25|#212121#f8312f|BNMDQ63eufg8Kq3nI1k1+ZtMqf3neuEhT+Wub9wtZxp0YG+iUxg9diyN8VcxHA',
  hatchling:
    '26|25|#ffb903#dedede#ff8e01#2e3030#ff5f02#fdfdfd|LSr341Z77g5begL4JZqb+gTEA+Y4Q6+XgMDCIUb2kzGk3IBdt3IcxTN8HKgurFI',
  owl: '26|33|#6d4534#ffdea7#fcd53f#1c1c1c#ff822d#533566|DtUtA8QRZpUPpTpeQ/0p3Qrz+ISpln2jmy2+Kbqt2dU+QmjGTLWnfxejfvoblZ3L02+QYVAtQVhg7PkYxg',
  snail:
    '26|26|#f3ad61#a56953#6d4534#d3883e|AkNsN34UsncxYgLZRVU+vwGL12ofW4vABOcF37I0ObhTDXRlyNp/iSz4tLZ6x9/VQuo',
  flamingo:
    '30|43|#f77eae#f2478d#fa849f#fc8a8f#5f6369#ffd4ac|ATBmfMI7ZDsDmNdellcQibDHhmH6Ylm2I7xa7L7e2wJFMCwlAqHgGlrHrdMK4ZyoxmI0XzyHDsvwjje04HdPz5GvMyc/0nfINHE5dvAkFIhw',
  butterfly:
    '32|32|#533566#ff6723#321b41#ff822d#212121|C0dGJRwtoTTqg72oH9dq+rgBtobU2Yh0SXjno0ph4qmwco1OXL/TK4lWpW5mc7zKmTJdN72hmIU5zv+nCCzKvdKEEHxkpaPC7vHoGSc/NCgnPRJtLzfe',
  caterpillar:
    '34|38|#b7d019#70853c#2e2e27#fe6014|lmT2zuyCguTvYZ8s3Sec1/pxvJAyriji1GAds0FcBVPWc2jx2anfSrqWo5nMLIwVyQYiV1D5yPm11ASLWilKbH3EOkI4NQ4vEUnXW6xWapaJeESBnfFBTsy39IOhph1Y',
  turkey:
    '36|38|#4d4d4d#845b52#b79277#ffeac9#858585#ff2219#a22911#000306#fe5d5a#b77c8d|gET9FqT/3YIzU+XK4yYbbl/T8E13hboZI3P4vvTwlqYF/G4oV4brMUFwXQag/fJuZll5dW7HHD+eorD0zyxkl+Q19ddnRGZSgRvSezSTiOer/BhZzNMWhtLeMBG2CDZ62byDcluwLV4Gz7s+NZ2f99bf5Xylq1o42tSbzfEHFJ1Qu4JQroAYeAU',
  parrot:
    '36|40|#b7d019#01ab46#79da88#50ca71#feba02#ff2b23#ffd51d#fbd3b3#ec80af#312f2a#ff600d#a02a1b|qSOratgnz8qJsxYkB4TfJIPdzuN54Bb1red2zJZYgmmU7jbTk0gmV8kAvCplWqcbP0BQjBeb5t3u0QQYqtjBN0vTpPP8HK9FzPQp+LAlNLEUGqs',
  bee: '35|34|#febb00#a0c4ca#6da2af#848484#fe8d00#414340#fcd41e#000000#5a6066#98b184#60868e|g9ttu6e9eVjgU94Lx7kCybVOgPd3YjTFaRyFzgJO9EYOiMT4nehCVBB9YPz6h0fy20IMwfF/A3FF8HQmGx7cyNp5WG1UUWFk/s9NY+TMiXtTtM5D4rLxWI8QQ+4PP4DHMqPF7l3ZRSBA',
  rooster:
    '40|45|#d27856#ffb903#315427#8d5e50#a42e1a#ff6157#34642e#507036#29292a#656f3e#84624c#746945#7d6549|AQKn0MAgN7QHg2oTGB6PlPMimg/tWhVrXLUPGYgu9KgufV3L13JEkfqnRzZrhc5RUEQpUPdXQGZUWHBKYX9t2/49ITf/ky40cuwPdx9nMISr1HFgb8sa7Dg4jfArp5UchMGAxKk8cvVStPj8a7Nfyw',
  peacock:
    '56|50|#06ac48#6ccb7d#0847b0#b6d115#3ebc62#015eb0#b0b1b0#026bb1#010100#e9dca7#e3edfc|AlNNvuMbQ7Om9b02N63D7Itu6C/4zOgMM80X5doqnc3f0xKjJHCCrqCadlR2FR297V0SDtQdw0QOaWqt2ClduEFdSTmWq4JdJ99UHGUVX27CDGXxrq/HQjU4tNVWr4BxmE9+ILt/NtNDuNQ4P4lNS9M7cFedRxMm2FenOD1WrztKGJLOZt7tyB8XDZNTqMrXaLUGH/5jjiUxFbffclS7euhfhy7ELfFUcwxaHl0nmuTgrCTMFdZ40TlK4TWDQq/c4bFTVYByhOVdHN+9qRcQQsJFIMvbr2iiqw0uky04SuOw0PT4wDx3WBPofk/k1VLsV1V3/o88E2WXaPwPCuEo4WSZtB4q+YZFEpihoUA5IzKzX7S6BVCYS5tXcvPhvgGC7y3FtMphcG11v0Ji4T0gWE0edBZWbOV0CdM',
  fish: '20|17|#00a6ed#0074ba#1c1c1c|RDTSCtyTWBp86HnxXK/2l/CenQ8WEv+ilis',
  penguin: '22|22|#ffffff#533566#ff822d|W4ztS8GQ4FiQEdX0cREOiRnEavBOwF/7jO7xyui7SCESOQ',
  whale:
    '24|25|#00a6ed#aeddff#26eafc#1c1c1c|AbXYcI9Le2ThfVoV78Fdqf8RK3bgZjHHmz88fFVK5f/1JQcB9FK5rZCIibXQ',
  crab: '28|25|#f8312f#ca0b4a#533566|RtpPdCosDZhyVY3eSaPbq3h3XbX71XJ9dVGzAZcNgaWkVbcqwim//e6RFW3IHbW2wA',
  shell:
    '28|28|#e0e0e0#b0b0b0#ffcbac#eea25d#ffffff|MYMuBsjul178FXUG2/RComgLnCC11rODWGJeIWJS9wT5EYypvF/6wkN4VDD0QUgQcGBDs+6AgmPcA5ODxqQbPIw',
  octopus:
    '30|27|#ff615e#ffa8a8#a52914#2c2b2d#fcd4b0|AXvHE1gOjp99E+Eb0S54Y2NPIuScty6I2ZT2PP9Ts/8qqh7vZYpawJp6DDKMT5F7KOzCVYP27yTJcY4Q45evngzlmcQkIX78Voz6GinjI0xYuxEk',
  turtle:
    '32|26|#bdcf47#6e823a#484e23#2a2b28|4ttmi5xAWIq2/etkaLYEiM94yVj2w0WHzjHwPAiNSVX+ntv6DcLFk2WEqMPD6wIfitOzbo2lnxiPVXAkzZibIJvw+1xxvQ',
  dolphin:
    '32|34|#36b4e1#ddecf5#006da6#2d2b30|A1BzwOA7Eu6fpqem3EwRjjwoC9RxqgmKKs5lYG7Og1FQuY6oTE3zsiBsvBH68+3wE4WRAJGVrb40QmwbLNti',
  angelfish:
    '32|27|#ffd61c#0ac1e1#d5c60e#008c9a#797c00#c6d049#cef3f9#80ca82#ffe779#a2a409#9ccd6b#4bc6ac#68c895#24c3cb#464c4f#91e3f2#b2cf59#fff0ad#dcf4ee#37c4bc|A17ltQQvZ9CGjk6+QgMyrivOVWdztzzaLA1eK0Vgyw2+nVGhU08644u+LRD/PXbvs+d/WjZ3ZJKQ+UyespdUhBhn2mHZyG4aEJ8RStVucmn2KMuj1uomA7c10Y5jWASPsZ1MUzUCxrGfDQWlFpaDXWKp7ONDGTdZF6uDz+Z8rzxQfv8fHpna34u9Txc5gQ8SbQ4u4Q',
  seal: '34|30|#cad8dd#b2c8d0#728e9c#212121|BpWplng8aPOtF+4mPjonvwVtwoMTUFmxsjCz9T7pw4tzpoSCtecyB+bQ7O+17U0KJoehdKPsBCzdL8V4cJbasauYbKwz',
  shark:
    '40|39|#9a9a9a#e0e0e0#606568#ff2b25#2f2f2f|Cq4T6b/HjBFzInfLHyrPtc4arQPsNx9E7JK37r10NAg02kObFyBcL2S/M+E2JAg42e8GhkghKCdxtq+Rh9dKBHJVQlV6wujeSxu+v+LiirNAkg',
  lobster:
    '40|54|#fb1b1d#ff5e59#ff5f00#fe9004#a42615#2e2f2d|J4iJCCoYogsWVJMYCU593e/ZIEEviB7AuWzsttSyqh+QCIPJHXSUC9ZEVlzh7/LSJF7CsEJtkWROevpP84ac+ih1cjmBZgPBCduO1hbNcXfkaTl7q2Z4keZ1k5Ei/uFSiChJYRNL215XTu5mnD3KwX3BfeA++HsX77l2w/7zVlnp+ICPlJL78a9dvuNrrtummhlXCLinNhvxDsYT6VjNMiMlTA',
  watermelon: '16|16|#f8312f#008463#fff3d7#1c1c1c|IMRP2JED6eMqvE5RQgJQQmI8kCVn4biwI4osp7q9470',
  strawberry: '16|22|#f8312f#00d26a#1c1c1c#008463|EgUx3YXKGZ8yVHKEABPC/Y3hfEOOUopG5NPj1g',
  'ice-cream': '16|22|#ffdea7#d3883e#f3ad61|INCUn2+i2eHVHyE+hJP05GOLEicGYr8',
  avocado: '18|19|#c3ef3c#008463#44911b#6d4534|D2RPl/NELxs7dpEMdoHVaDVP2vtgIe48XhKJeecGnkCf5csJ2g',
  apple:
    '20|21|#ff5117#dc0d28#2f7c31#709f19#8d1d0a#ffd2b1#513630|BWLIcpM9FNC0JHmZwl7iWvq96YuFc8SQArEvV5WbueWI8Zcv7Z8iM45AGA',
  peach:
    '20|20|#ff9759#fe622b#f34124#ff8247#e71932#82b032#69a246#febd92#d10d22|A26dyx9Ia21pRML0SnTOP4yYgB5h8sBciBXyxXODY4J5nwGSSfPfEPccEh0YyIkDm3pdcbPsVO4vIjz7bLHL',
  burger:
    '20|16|#f3ad61#6d4534#e19747#44911b#f8312f#fcd53f|AXc/IHEGaR1xpVScn+joQ2tTiWOnQv2+brc7C189',
  cherries: '20|19|#f8312f#9ad02b|EjswyXrvS4fLPmrql14qOZPba0ZaDFgcPoZB9A',
  cupcake:
    '22|26|#ff6dc6#5092ff#fbb8ab#3f5fff#ffb02e|POQSDgFlBUOAMn2aC43EN6Xa4KphROvehrlSG2gt/eL0PmNi5uZh700',
  pizza: '22|25|#fcd53f#f3ad61#f8312f|G6dQygQqJsD/cpB4Bd1ez0r/X4TR2tJ47hC3fZulZSnJ9g',
  carrot: '22|22|#ff822d#00d26a#ff6723|A+s290ruFGVZmwIx0474MawL2IYHv0eKthTg1ntXqlIXzkYy',
  cookie: '22|22|#f3ad61#6d4534|pyCTVDWPTlynj9p7o4AyVm5saIeq0B1yJ0zkPVWAew',
  doughnut:
    '24|28|#6d4534#f3ad61#ff6dc6#00a6ed|6qESZhvZD3jWcdqn6KIulm75gP+7+kHA3oMAnogrVz0LLgw7MqU781cTP8t0ActtKw',
  pineapple:
    '24|38|#ffbe1f#709921#2f7c31#f79429|JCYcDPOvJ0NlirWR6U6LTkkGiuP5YSBOzkGCxP8uyFgQCmvcbdxRvG82UKRgCFMyNfAdfunVuvPoBYwBgt7eH7X7BZ8t0WDD3mrgnxjtbw',
  grapes:
    '24|27|#433b6b#533566#608842#6b438b#321b41#96c34a|FxMtHdVQB9WgSbTLo5o1480z26tDVCEAKxLqV6SODOhzEZ57BTye2m6qoSv+',
  taco: '36|30|#ffe265#ffaa00#fcecc8#ac5832#4e8f34#da8119#714c40|Ag22eZBVg7tJgOZxWBWujkkglOBZujojeRYB++TkfHO7gig57S4qqG00UhuMnNX9VbKrK+L1ixVyjs63TkiZnGklH4TZBx/EHtQhfHATUeR070JWYn9c2CKM5PRzl5m5rvZW5r279Lzqb8kCi2nyh/IvEO6jsDB3WSTVMNka3A',
  cake: '44|54|#feeac9#fbb75a#fedcaa#ee5b4a#f2a05b#ff6e45#ec7fae#93c7ee#fea8a8#fdffff#ffd429#ffe782#ffb31f#ffcf8d#ffc524#ff9616#fd8960|C5uuwx4eRBjXO2+uKNtsZtgSiZ4GZCbNwEzobd8ZTyebr563sXKCRgMfTtv5E3VHQbMOmLwPRijgdAB57fs40yB18oLLfFLZIQ3zi4/kBMAJAuJMYalFh8p/JfCzjH8XtENjkIfQij82+bKa71eFcGSyx2CNb7zL1pwiyVwUHcfy6Xb0NDzP9h668bcaokbMPHw+SHpc1z7skiuLB0LwvPO4iOBuHJz0n5nI6Sf7gQWgqFaA6P570hfZ6KonecKwFU2R7OMM+cemfg7FLu+R',
  car: '24|16|#f8312f#26c9fc#321b41#9b9b9b#e6e6e6#ca0b4a|RZ7hOR6VjtMTiD/AlcqesijNqy03Uw/klVEzlZdRbLx8lq5i62nEGT7BVjgelg',
  bus: '24|22|#00a6ed#bebebe#f9c23c#433b6b#321b41#ffffff#e6e6e6|ATHxWdIMjm3+A8mVM67Sei9576WjK3i9GiYZz2/PeZoACtjr',
  taxi: '26|23|#fcd53f#26c9fc#f9c23c#321b41#e6e6e6#636363#ff822d|wi25JQXjZH3J+xZX8S9mJpFIJDVhgVutw9TuntlayF30WwwHB+BK',
  rocket:
    '28|28|#f4f4f4#ca0b4a#f92f60#ff8257#9b9b9b#83cbff#533566|AxGvKrNkJ7G++FRTrFAFaoxoXpoOQsbJpivmLNNn3Lh+UKXfN2PqN/xR8pUMVznabrI4DBjQXw4yPVJ8Y9E',
  saucer:
    '28|24|#9b9b9b#d3d3d3#fcd53f#26c9fc#321b41|HLA4N2j8SsceegVU3jyaaISTqWyI7+mdc6zDfkvbv54TElD2/HHdgF8Im1Ku',
  sailboat:
    '32|35|#ff7043#b9e4ea#f4511e#ffab91#bf360c#82aec0#e0e0e0#37474f|CxRAC8WjGXN+1Rr7ufRVuogR43KD6vqn5EMDkrf9idygyVJtF49mjuwAoLd2tvbDcs1cQ0+WC29kJNwNqMMuA9U+/KXXoOwPiLFdlbTc2FwY',
  airplane:
    '36|36|#006ca8#c8c8c8#9a9a9a#014eac#dfdfdf#3b5361|Ab2a4csq8DpMOc/EFCpEhcxbU9R4doa62dZMH2ktrbdCVMlSL/Ww5P0CggE7tsnDx7+yxC7W9hk/+QejnY+WjfOpOzoeERuxUIw+k03XDuyi9ichhiMmQMCXDhoR87a1tfLmZjUbyIWU+Q',
  helicopter:
    '40|27|#ffd61c#5e6367#ffa62d#feb804#868686#999a9d#c9c7c4|3N75lpxiyHyvhznqT+0NucEolq4191Sm5aXHHNp0p8st9MD/xAhMYapLruwa/VwLHvQuOnuTK4cko1s/ii/peEbL/KhD3AqDs4bl9D/5S+FyBVHFiRuQw2K8A226RrjRvPhE2+a4/p3P',
  'fire-engine':
    '40|31|#ff2a23#b0b0b0#4e433d#f2eeea#b60f27#5f6165#c8c8c8#afe3fb#d60d29#ff6063|Cy1ZRmsi2fBKCy7FfpvT1QO10oScMZf8wkdN+yu7OIY0Chn993hsPzxzz7x4SAZoXFmqiiYBZ5ysEdYKAbQyyj4OmfodmEysuRvi5+OLLXQLo8C9EgGd+zdU7JlY42u6qYs',
  scooter:
    '44|42|#fdb700#4d453c#464c4f#fed519#fc8f0b#5f6364#b0b0b0#ffffff#ffa726#2f2f2f#dedfe2#ff281d#5e636f|usN+CNCjgIQth4JFCiZbbeMtcu0Gsb9xiL54p0PGFRAAbuKFU72LKlSMWkpZt5Bl81+XbRu5I/VkMcEZyX1+7Q0I1cZWyu+7lFj7g+7kZEuWV1Hl/BWJGTj4CVtVPNXXiq+gvGVCQrFHnX+CaIXNyhyKeb6Azm0gCN8RYvx23yQcMj8rPMmB3gw',
  tractor:
    '48|39|#302f2f#5e6268#02ab47#afe2fb#8e736e#f3790e#fe8f01#94c7ea#fcb900#76de88#868586#2c7e33#1a1a19|pE7aV0FxuVeBdVgKvLn7IEr0Ztmx5h5FCqTXjOsThOyMLEM3PVxw2sj4V/zLMcDkmdUM4opuiSePyP0XWLljR3ZxEQ+CRO5LnfqKgUtTNg/qkkydlxuYMlnWxq9ZWkzMwTntjK9E7bkajk/Fj6adMNrIK5yQ5kBNF6IwIAJupme6RJ3QpcixKeMa8uKVesXPo/BMY9pU7+c+ZCwrnmVQCkLh5yulo3evkI5BxS3Mw5a1YLlGnt+fu/xTW8E',
  ship: '52|51|#2167a1#dfecf5#94d1e0#82aec0#2f7889#f44336|F5/s4omgWQw38OojE7OJ/L53Acp1IeadE/8heh8lWVUazSJJxGsXU5miQD4OmYndxe8SHJIpd5YttreBLlgHlZQgAJDvKzLKjjT5HXJ0mkwF2JeiTctmcfnNI3o8FCbTuTXphO7HZJn0y0g0l0iSDTve5cDcyMKpgU/tx46ICO/ov8cUEcVvdss8n+e5XXKr',
  'steam-train':
    '64|63|#424242#f44336#00796b#546e7a#c62828#bdbdbd#e2a610#606060#d4d4d4#2f7889#212121#4ca854#004d40#ffca28#78909c|AcQU3fKXev9W4dkSRr12qgHvCT5nBo220/P4caFZQk5HHw5R9ZF8/Sxs0LJmO1VZA41pINjxfZcDHW6TjnHa8Is9ZBUEEZHkQdxdjuOyy1qGW/ZPh8hEUWCtwR5IrgzEBdGqI/IvXqbJIHWzqPD6RncuvzZoaPLXDqsx/1mel8AOYvD/TEOUlQY2pK+ANihIba6zLOfUS5szcJD4pm35jwf6ypz0aTfewwojr9XRCtXUX34UwRQBaroK4F53I3iZ/hPQrMZaEAWGRP/q/BMS3kabbN5D3pCfGt3IyNwkASo0U9DJ/0kyQ4jxefQIB8906aO9zj0ti23p8Kf18RNz+Nkil9YDnHGJvGHU',
  heart: '16|14|#f8312f#ca0b4a#f37366|RyrJMisNe/Qmr/lwrIHStRvtjq9HmzU',
  gem: '16|13|#1c5cd7#00a6ed#aeddff#0084ce#26eafc#b4f6fc|Bpg8zVly9tCydSRDYaiRqSnwEpuu5Y8',
  balloon: '16|22|#f8312f#3f5fff#ff8687#ca0b4a|EphhoYwd1h5LEZYODX/FVWKWR+J+N5/o',
  present: '20|22|#fcd53f#ca0b4a#ffb02e#f8312f|DbJLiuORUd2R/ixp5vSxXZ3WLsBo',
  trophy: '22|27|#ffb02e#6d4534#d3883e|trZyCv7whE9udrS09wMCDzH4e1kxryNmdCKhv57dlg',
  crown: '24|20|#ffb02e#e19747#00a6ed#f8312f|Fn5eLE8adR7/UoLN9BzPJPfFkuUz1w+EciD6HAPSgqro',
  robot:
    '24|24|#cdc4d6#212121#f8312f#ffb02e#00a6ed|QAdmiu1UeZZa++qwEVdbUAkjg0mYxjwBo8ok7X35B3haplA',
  kite: '24|24|#00a6ed#f9c23c#f8312f#86d72f#d3d3d3|AXQx6PmvtxrH0wA3bynA1JcXazDRDDefpR4ZtPDrcDjQdsa4DNEA/jV92mq1cLaY',
  'beach-umbrella':
    '26|25|#ee5948#f5c876#fefefe#f2a159#4ea4b0|AYKLuYugDIpY8+bgf5oqYuodASwq7sFPQBIxpejIVMH2cX5pyA4JxAiIxk016TcmpnNwkG34',
  paints:
    '28|26|#f2a259#ac5810#eeeeee#ffee58#f44336#2686c6#7cb342#c62828#01579b#b0b0b0|uJ/VKMqd47WaOFck1Pi3fs3qyAZE3Y6Y52q6HAWPlB0etHdu3ov67jXjMxEe1v0V+n3AacO418R/cnVxMeF7s7/AGIU',
  teddy:
    '32|37|#a65f3e#db854f#703b26#ffca28#4b2b1c#874d36|DCOPSCBy2cuCvUaccAKMpUUgCnFcLD66mkwBGEiuy+hgVwsslqg8muMTO026FD/pIlLdN7lFOxDTBLZJ4mTIlxy4cORKNhiXy8IgoAQ3/CRg+CERsA8',
  drum: '34|35|#94d1e0#e63f33#fef6e0#ba793e#ffcc80#ffffff|Bzph0gbzTwJVw600noIfy0iZVIhY/58jtfBwzll1pEziIr1mAfk2brpbLyPlMZqSGsxShCq8GD0QOdLkD/pvqXpQwrWQon6ge7UggY3C64PIhCoPvcfb2o8DSWt3YHLrA/4',
  guitar:
    '40|40|#f44336#f7cf92#fffde7#c62828#2f7889#82aec0#ff7043|PPB7yf9ZWeT08pXuf+8HSHLUNhi7BveTqY6i+4uI9MQZYOnkjycU3m1zc/SHIbGLl8qfT3vPqhKTHnalUzhe2JxWSva82gunBAZZ0Qz0+SZX7GqSUGGSPt3N933m',
  violin:
    '44|43|#ff7043#455a64#a65f3e#f7cf92#37474f|nRGCs3bFJDvsjzxbdEdIBae024lHjKknF6oPGHCtmiiuCE2vBwuKSfchMNardQ/dZHm1/hK4NNwp3nce2X0y1hS98gQshnCcC3uW3hhJvXGXAKB5ZdI/Yx7k3GVaWJB6Z971n4RXHMg7NyuTjO98i64imQXXKZ+qSQt0QjG0lGPnQg',
  carousel:
    '56|58|#f1edec#7a57bd#a47fcc#aca399#34b6e2#ffd51d#b0e4fe#8a867e#fda726#ffa8a6#d853c9#5e6367#845b51#464d50|CKf6QqM4JbKBsa4LPWiu3dWBBJE4D2+Apuef0dxM655hTUBA/Ei41Latbvhy/XLjoUh1O5fcY/Hky88Gr/BluZjR9Zoq0Ols4yVeXV5tsp1E9rWOuZztaeY9nRdUVXcjlJJLFKvFMzjcKBEhtLLbDiNsNgUdQl/uPUKvRLf0io71hoQNAXrLyFz2/6lnvNG3kom310xQNjDPtG/tQVIH2V5+O3VEH3cvo6K2PY4iNZCKOtCkyikeeTUiwo8yj3QrYWlnr6hOd6qnhFH65DERzTwsSpY',
  alien: '17|16|#635994#402a32|FqJIuWs5zUh5oFVsFIHYIqZsv2+y',
  pumpkin: '21|19|#ff8257#321b41#86d72f|Hrk5LrexvHzpJgKlGcjH3Gmz30mwYHkvsw',
  'crystal-ball': '22|25|#533566#b4acbc#fcd53f|Fi26Y42n4JsxbP5Toz61OJi0AjPcp7Qf+Sp+4B2k',
  snowman:
    '28|35|#ffffff#b4acbc#0084ce#0074ba#321b41#433b6b#ff6723|NxQ0S5ftzHR1+3lh8rCc0rSGr5trhhQy79+n22iaHHP8o0dPXvJ+OcbpUdmVOD3kiksCOAcTrBDa8TazL9SS7VFsCfVFz9AfXJAyciL1/c8',
  clown:
    '28|28|#ffffff#f8312f#f70a8d#f7a7b8#0074ba#402a32|AW8yafER0qGdf7CixAJqNITYGMyCLxMxaAtCAAMCfaRcKk9emEX7vc+B/8ieOE/a8eoQoRNalCcUVKql4h8cVqxoY4RovUm1',
  ghost:
    '30|30|#ffffff#9b9b9b#f70a8d#89029c#321b41|AQEV+uRHTLpc+GALSE6N75x/xdLZsL/OOmiI+IMnQ89VI6HqrxE2KYlHUx6rFtJFWQt6J1iEyA',
  dinosaur:
    '32|32|#02ab47#bdce46#04841f#303030|BAPo50v1nTDc+uKHgoFlgititr7J4uRdLs1FnJmq/eEyZ/rB19LssEyCiQ1z4Iqu9pl+lOeV',
  planet:
    '40|23|#ffd69f#e0c37b#fcba6b#87c5e8#9fcfd6#569ea5#c4e2f2#e4d68b#ed9c6f#afd8b7#e9bc7b#e8ab6d|FafPPhIzwD38RO/lU/c0GuOULLpa04mMr8KHlBhmIstWRQgOdsZ0+R3KWwwi+Fn367bCV90lTq2QdwokYQ+jlToIqu+dtuI3llcsl4gCmgEAdHd/RHxTy3RB53aIbP+vmFAO5x/IeMK2CZDhwmWxpNlj',
  't-rex':
    '44|38|#96a820#596514#ff631a#e8dd9e#ffffff|ARQyQYIepTPzpxKcArCJ1vN0Krlm2tj9PzBBSIod3ao4hHji/2YTFFUZ0372yTshnwCFjrXN1jPOTigdJMgyYrG/k7H/MhaA4q7QTSujTLecd1WokFTK1KEijM4YmILkOrxJ/8w2dJmG0JA',
  wizard:
    '44|46|#ffca26#9fa4aa#98a8be#7d8a9d#677584#f0a007#47515c#c5cfdd#737373#b0b0b0#b18466#875841#886456#3f4040#858585#ffffff#fe764c#bf4a10#fec19b#fea981|ozsTql5bDqhHyxBy64en9quE6fSAmSfyQJ0YadIJEYhRVfuWdAq4yGOoLFXeTDPLkEzYgIn/gFF1mMf+/vr5njKj/QCYYL5kwb0BV0uyXV1p0GbNXI2fIx+VjornzgKCSThzG6l9ExxJ7PrrD+2YTDWK2ueVmpxKVfZvDoZEACm3QcGR5Trx8i97KPO8Sk9/U5Xh76kzrAct7Q5dwLA3yKqZfhDYKYO2Fnnh4wlLpazKmPgwMP3JiVkNmqrHuA',
  genie:
    '44|44|#4fc3f7#24aeef#039be5#0277bd#ffd54f#ff9000#fcb316#005584#0f3b7c#f38021#ed6d23#086a9e#1086c4#ab6321#03748b#212121#4e342e|e9Yq7CBTqwnT4ovSu/dRycn3kemtvx3JYV3OVJTzKhLkSbOyER2MMs/bOm7HzKtt6Y8afNt4r1Z8Q9Phzttd//xdYkyawB2Ko5mqTqDml3PN2fe4QmV4bd3fA1y6HmN3cgV8cMNirSjwa6C/r0/B6pGeOKiiXUSIzAlYDIGm7pLbMuHLkWxUh7/44OqsKMVWUH8Ivvh8q/wY3h3vVqRXUjTblW9kiESWWrKg1qRtKgjXEgBLvVmdg3jeIEr787o',
  unicorn:
    '48|51|#dfdfdf#e74b8c#f081af#ffffff#afafaf#a364b2#303030#bbd047#fcd817#62a5a8#38b2e8#90909b|B998xOKnt8P0Zox/Qh9QdwAnhUJEGFD/ii2e2KVPnKpu/CIylnJVuTf6cURSBcQAZ4Y+3kL0kvfbMuI9hFIYM7KgIbQxffJLNwULMlbk5EFVUZkPQTkRRroaezqI65QYOCFRK0qRXMX4CCpIbtLMQhKVIrp5GzEkxKQkJM1IxPJie3TAmzIjnw',
  circus:
    '52|57|#ff6110#d92f0a#e1e1e1#ffffff#8a2e08#bfbfbf#af0d03|AQ6l0aLATJtKnQx2ORa6hLFxwsVFAyWdaKrnCSDvVI7YlbWv+yeFXSjuUBQ0255HNl4rkZ53G2Acx5r5fcUk8UN4UPYu24Rn6/tEsNNnahcPXw4+ah40K8zkFWTnUtMwBrfR2qi1nqOmKFYR6Kg518vjsCTnfgoIiEOv6GWrKqhWLuevodMF1De2sUwj6U1L+mDVVB77X6kHMlmoDuiAVujHW/JyVX6rEtQ+KWythDaUSQNGoPOjpRtsayuT41qkmdg',
  fairy:
    '52|57|#ffca28#83fded#87cdde#ff5600#ffba0c#99ede6#abe1e1#ff6b00#d32f2f#6d4c41#ff7d00#b6d9de#e3521e#bed3dc#dc4325#c5ceda#ffa6c9#ccc9d8#d9c0d4#404040#e4b9d1#eda600|Bs8ouzGMNsyi46bXfky2fHAzWftOAezUWvngBBT75J+qZnKKlBSA6DmqjW9DsYiO+OmJ4t8opHCaBN4g3qSEdj4QWpZanH7IgtdmvPNvs9Qyi9OMLOk/GCo2IhCigC0nWzl0rbBMe3+r+sTxA1KcNnXMWjOUva9gbfddNpY6/oOFD45XIhZ8/azH18M5AUnpvwrnyd8FvuFwrUcQzYJjUy/pGxQ58RSrBo0I7FAJsIM19C1nhy3K+lKFhwKZoxUIZACo62BIKbA3oNn/SWomfdfcJrFfyi4nMq5KEvXLWiyT4PEdrIG3BExa5iBAdKofkXGorp0JXfshk1f+/KL4wC4uYDQV6zgZZQmbWISBGqL1x/8CR64WNWIjyeQ',
  castle:
    '56|55|#aca299#a62714#89847e#e5ddd2#2e2e2f#6f6a67#fe2a22#6e4d42#8f6d61|CdVpQArtas2+ssSiHCfemHPP1Aw98Cy2O0s8nDmcl6N6B+X0N9dE2un0/GirGYUtEBBrv3hUTSKnftczOo8GOUNC6obmQg2iyj6kkypNLzjVmO/aGqvGWq6JNDfeXpypF5kedNsl5RVd/9fX7P/r0eIMpgK2VeZmTNQt/VqFgQKRq+N4xWck0xTGwtim3o2uc3uJSJar+GcQypl/zejudD8',
  dragon:
    '64|69|#06aa46#bcce45#2e5128#63c776#fdb20d#9cecac#af0c1a#73dc86#f9f9fc#728035#272c34|RJsA2voMjlLqqEHkpGswxerTGkOkN3Hn9BV3N2KI7L7m6yzM98qfNFRICguP+nRoVwS0xKqYYRJPIg7ZVtDB+sCFgXqBoMeZoY8AQjcowV3IeS2ulxAk6O/m6JpsFOt5/Q1nYBPeuFH1veMt7NZ1X41oXHOMtNzo4Ek85ZN53mALtR9T7Q+vNPJwOYe/y9UcjYrmWHKsnZ74/Qcw+Hz5SRbSYuwWUU6kKj2ySiofYcIavD5mgNFSaKO/JZV/P0zQ4UNSmsxnVD/GZIcGPnv1IiadFCyK+6Hrx7k1V+ujKQGauuJaaRPY+a8KasDuG265a4Rxprk7YhWFyh9mS3SaY7oS4Vml/XP30dXSgt41ESZwWbtNbJO99JzyHcsWWqyfiXQNeYhg',
};
