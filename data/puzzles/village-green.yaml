# Made and proved by `python -m hedgerow.cli.ladder`. Don't edit it by hand.
puzzles:
  - title: "The Bandstand"
    lesson: "A structure brings an award with it."
    level: "easy"
    turns: 1
    best: 19
    code: "vg1bpvmdmzymn21z41sqj8qve7kc4gf2c5yeddz9c0a2yhp7k"
    solution: ["take yellow-rose-structure", "place yellow-rose-structure b2", "take award yellow-roses", "award column b"]
  - title: "Last Year's Rosette"
    lesson: "A structure's award may go on top of another."
    level: "easy"
    turns: 1
    best: 12
    code: "vg1bpvmdw5ng4z7qtfy6sndwp39vdygvenm1ppnm2ma02k36g"
    solution: ["take red-rose-structure", "place red-rose-structure b3", "draw award", "award column b"]
  - title: "Second Thoughts"
    lesson: "Turn your village card, and a green may cover a flower."
    level: "easy"
    turns: 1
    best: 12
    code: "vg1bpvmdcxw8cwb3ftfv9sk0yx1mt65k1mxjwe4p8rvt2ddft"
    solution: ["cover", "take purple-lilac-structure", "place purple-lilac-structure a1", "take award purple-roses", "award row 1"]
  - title: "Fresh Stock"
    lesson: "Turn your village card, and a row is dealt afresh."
    level: "easy"
    turns: 1
    best: 20
    code: "vg1bpvmdcatskm6zqgvgvr8k0xqc31rmasdk1w6ekzpbxdk3c"
    solution: ["refresh awards 123", "draw green", "place red-petunia-structure c3", "take award purple-roses", "award column a"]
  - title: "Lifting the Turf"
    lesson: "Any card that fits its neighbours may cover a lawn."
    level: "easy"
    turns: 2
    best: 20
    code: "vg1bpvmdhdn17pfr1pxyr2v08thxj55g5gym3e4hp1dhy"
    solution: ["take purple-rose-pond", "place purple-rose-pond b2", "take red-rose-structure", "place red-rose-structure c3", "draw award", "award column c"]
  - title: "The Cricket Pitch"
    lesson: "A lawn fits beside anything."
    level: "easy"
    turns: 2
    best: 18
    code: "vg1bpvmd1p24aer2vn80avhpkechbaavke80cdngr70en"
    solution: ["draw green", "place purple-petunia-structure b3", "draw award", "award column c", "take lawn", "place lawn c2"]
  - title: "The Duck Pond"
    lesson: "A pond scores by itself, whatever the awards ask."
    level: "easy"
    turns: 2
    best: 17
    code: "vg1bpvmd56gsrtcwp42c479ak777780mqfc49p9dg351bzxdksg"
    solution: ["take yellow-lilac-structure", "place yellow-lilac-structure b1", "take award use-of-space", "award row 2", "take yellow-petunia-pond", "place yellow-petunia-pond c1"]
  - title: "An Entry Form"
    lesson: "A turn may be spent on an award for an empty slot."
    level: "easy"
    turns: 2
    best: 19
    code: "vg1bpvmdhacmf5nqtxfh9xa18j19a9ktc9n5ag7wkpx7p"
    solution: ["draw green", "place yellow-rose-structure a3", "take award tasteful-displays", "award row 1", "draw award"]
  - title: "Off the Cart"
    lesson: "The top card of a deck can be drawn too."
    level: "easy"
    turns: 2
    best: 18
    code: "vg1bpvmddq85ng8hcvph8tbkq97yf4gbjrn6bpkxw6fx1bw8s34"
    solution: ["take red-lilac-structure", "place red-lilac-structure a3", "take award feature-variety", "award column a", "draw green", "place red-petunia-structure c2", "take award red-lilacs", "award row 3"]
  - title: "The Parish Pump"
    level: "easy"
    turns: 2
    best: 13
    code: "vg1bpvmdxrm7y7k5kwypjdy1k8p2gmhf03qfnrbxge5y6z8xf6h"
    solution: ["draw green", "place red-lilac-structure c1", "draw award", "award column b", "cover", "draw green", "place red-petunia-birch a1"]
  - title: "Morning Dew"
    level: "easy"
    turns: 2
    best: 20
    code: "vg1bpvmd5gn7yjyp0ere269wcq400x0mg9dntmpfpxser2q7558"
    solution: ["take red-rose-structure", "place red-rose-structure b1", "take award oak-plantation", "award column c", "draw green", "place red-petunia-structure b2", "draw award", "award column b"]
  - title: "The Lych Gate"
    level: "easy"
    turns: 2
    best: 18
    code: "vg1bpvmdntamsda2yq15crtqjf9hcfsafwffzz9eggajvpgme1w"
    solution: ["draw green", "place yellow-rose-oak-oak b2", "refresh greens 123", "take purple-lilac-structure", "place purple-lilac-structure a1", "draw award", "award row 2"]
  - title: "Patience"
    level: "medium"
    turns: 2
    best: 21
    code: "vg1bpvmdsc9x7zan65yq3pjpx73x4k0psvgbv18qfe08m"
    solution: ["draw green", "place red-petunia-oak c3", "draw green", "place yellow-petunia-structure c1", "draw award", "award column a"]
  - title: "The Long Border"
    level: "medium"
    turns: 2
    best: 19
    code: "vg1bpvmdsaswagqmvzd1nchq5f7490q48hp34db6pb8x7"
    solution: ["take red-rose-structure", "place red-rose-structure a1", "take award forestry", "award column c", "draw green", "place red-petunia-willow c1"]
  - title: "Bell Practice"
    level: "medium"
    turns: 2
    best: 17
    code: "vg1bpvmd5pdy46f34bea9vzfa1vh5r7aqr740sajty2zc39bc2c"
    solution: ["take yellow-petunia-birch", "place yellow-petunia-birch a1", "refresh greens 123", "take red-rose-oak-oak", "place red-rose-oak-oak c2"]
  - title: "The Vicar's Roses"
    level: "medium"
    turns: 2
    best: 27
    code: "vg1bpvmddtef6vbvq6jyer0r3jj63dky4kjc3dkpcy341dq060b"
    solution: ["cover", "draw green", "place purple-petunia-structure b2", "take award feature-variety", "award column b", "draw green", "place yellow-petunia-oak b1"]
  - title: "Market Day"
    level: "medium"
    turns: 2
    best: 25
    code: "vg1bpvmd5c9dx68w7red93jt7p43e0n4hw932gjtnb293m3bqrx"
    solution: ["draw green", "place yellow-rose-birch-birch a1", "draw green", "place red-petunia-structure b3", "take award wood-diversity", "award row 1"]
  - title: "Under the Willow"
    level: "medium"
    turns: 2
    best: 17
    code: "vg1bpvmddf4q556xft06nqbr8nt8esjfak5gwfjkx8veje22569"
    solution: ["draw green", "place red-petunia-birch c1", "refresh awards 123", "take red-petunia-structure", "place red-petunia-structure b1", "take award feature-variety", "award column c"]
  - title: "The Maypole"
    level: "medium"
    turns: 3
    best: 20
    code: "vg1bpvmd27x0zp955r09r5a1a6ccc044p0kzsk5713bt1kw"
    solution: ["draw green", "place purple-petunia-structure a1", "draw award", "award column a", "take lawn", "place lawn c2", "draw green", "place purple-lilac-birch-willow a3"]
  - title: "Tea on the Green"
    level: "medium"
    turns: 3
    best: 24
    code: "vg1bpvmdj00hxk65n23q7tfj73ww4fkgd5qq5n6t8eytn11"
    solution: ["draw green", "place purple-rose-oak-oak c2", "draw green", "place yellow-petunia-structure b3", "take award yellow-petunias", "award column b", "draw green", "place purple-petunia-structure a3", "draw award", "award row 3"]
  - title: "The Old Forge"
    level: "medium"
    turns: 3
    best: 22
    code: "vg1bpvmd2wqmwc1syv1c0e8fp9111kqcb1xz303d2mcyjy6"
    solution: ["draw green", "place yellow-rose-oak-oak c2", "draw green", "place purple-rose-structure a2", "draw award", "award column a", "take purple-lilac-structure", "place purple-lilac-structure a3", "draw award", "award column c"]
  - title: "Beating the Bounds"
    level: "medium"
    turns: 3
    best: 20
    code: "vg1bpvmdtw958mzyrjf9ah5mf3smcgzdp2hvt1nqgt697e8"
    solution: ["draw green", "place purple-rose-birch-birch a1", "draw green", "place yellow-rose-structure b1", "take award colour-combination", "award column a", "take lawn", "place lawn c3"]
  - title: "The Rival Village"
    level: "hard"
    turns: 2
    best: 22
    code: "vg1bpvmd11qk28wr85pveccs4x4qdqnpb155703zcpact"
    solution: ["take purple-rose-structure", "draw award", "award row 2", "take purple-petunia-birch"]
  - title: "A Late Frost"
    level: "hard"
    turns: 2
    best: 31
    code: "vg1bpvmdhbxrjtbf4d6z131yvhd007cbqwzsr6882rqrc"
    solution: ["take purple-lilac-structure", "place purple-lilac-structure b2", "take award purple-lilacs", "award row 2", "take yellow-lilac-birch-oak"]
  - title: "The Committee"
    level: "hard"
    turns: 2
    best: 27
    code: "vg1bpvmdh803dmgjy7chtzdjqs7pse2gx4zwar1s6w7tg"
    solution: ["take purple-petunia-structure", "place purple-petunia-structure a3", "take award purple-petunias", "award column a", "take yellow-lilac-structure", "draw award", "award row 3"]
  - title: "Harvest Supper"
    level: "hard"
    turns: 3
    best: 26
    code: "vg1bpvmdtzdarg8b1kbs17x41srxr7hgpjn39f817kam18m"
    solution: ["take purple-rose-oak-oak", "place purple-rose-oak-oak b3", "take purple-rose-structure", "place purple-rose-structure b1", "take award floral-variety", "award column c", "take purple-petunia-structure", "take award purple-roses", "award column b"]
  - title: "The Eve of the Show"
    level: "hard"
    turns: 3
    best: 24
    code: "vg1bpvmdtea1ppjrp2g5v0gzq4q17mamepkv9f3a7h43my1"
    solution: ["take purple-lilac-structure", "place purple-lilac-structure a2", "take award forestry", "award row 3", "take red-lilac-structure", "place red-lilac-structure c2", "draw award", "award column c", "take yellow-lilac-pond", "place yellow-lilac-pond a1"]
  - title: "The Judges Arrive"
    level: "hard"
    turns: 3
    best: 29
    code: "vg1bpvmda4ddf2zp6j7q5ydc9nf9z4nmfa54v23r9wsx8bt"
    solution: ["take red-lilac-structure", "place red-lilac-structure b1", "take award tasteful-displays", "award row 1", "take red-lilac-structure", "place red-lilac-structure c1", "draw award", "award column b", "take yellow-rose-structure", "draw award", "award column c"]
  - title: "A Steward's Inquiry"
    level: "hard"
    turns: 3
    best: 23
    code: "vg1bpvmdjj14czj848xtf4r36cdhp1a3a2eswenb2xjddmk"
    solution: ["take purple-lilac-structure", "place purple-lilac-structure a2", "take award feature-variety", "award row 1", "take red-lilac-structure", "place red-lilac-structure c1", "draw award", "award column a", "take yellow-rose-pond"]
  - title: "Best in Show"
    level: "hard"
    turns: 4
    best: 28
    code: "vg1bpvmdb4y2xc6w7hspwkb2fpxm4r8jewk2xmjdx2d0y61d3"
    solution: ["take yellow-petunia-birch", "place yellow-petunia-birch c1", "take yellow-rose-structure", "place yellow-rose-structure a1", "take award red-roses", "award column a", "take yellow-petunia-pond", "place yellow-petunia-pond c3", "take red-petunia-oak"]
  - title: "The County Round"
    level: "master"
    turns: 4
    best: 21
    code: "vg1bpvmdvq26mvfxcdj1qdbtfz95arx0sseeacft648bb189f"
    solution: ["take purple-petunia-birch", "place purple-petunia-birch c3", "take red-lilac-oak-willow", "place red-lilac-oak-willow b1", "take red-petunia-structure", "take award yellow-roses", "award column a", "take yellow-rose-oak-oak"]
  - title: "A Title to Defend"
    level: "master"
    turns: 4
    best: 18
    code: "vg1bpvmdbr5h8491b6tnezccaxbvszbz8ggxjq7fw21b8g5xb"
    solution: ["take lawn", "place lawn a2", "take red-petunia-oak", "take red-rose-structure", "take award scope-and-ambition", "award column a", "draw award"]
  - title: "The Tithe Barn"
    level: "master"
    turns: 4
    best: 29
    code: "vg1bpvmdkbe3222ev9davmqq3ke2ypz0j5f4rxyxwj7p1pz4f"
    solution: ["take purple-petunia-willow", "place purple-petunia-willow a3", "take yellow-petunia-pond", "place yellow-petunia-pond b3", "take red-petunia-structure", "place red-petunia-structure a1", "take award forestry", "award column b", "take red-lilac-birch-willow"]
  - title: "Well Dressing"
    level: "master"
    turns: 4
    best: 33
    code: "vg1bpvmd3tmvmk37x6sgvsq1mfqkvqs800vxn2txeq8qwthha"
    solution: ["take red-rose-oak-oak", "take purple-rose-willow-willow", "take red-petunia-structure", "take award natural-habitats", "award column b", "draw award"]
  - title: "The Lord Lieutenant"
    level: "master"
    turns: 4
    best: 28
    code: "vg1bpvmd3by4q550ea4vgdge3dqz6kps1wx7wj5pd9rp8258f"
    solution: ["take lawn", "place lawn b2", "take purple-lilac-birch-willow", "place purple-lilac-birch-willow c3", "take red-petunia-structure", "draw award", "award row 3", "take purple-rose-pond"]
  - title: "Michaelmas Fair"
    level: "master"
    turns: 4
    best: 22
    code: "vg1bpvmd3phzqw4g7t0xv66n9fw4ctvrqcf53zhn76kkdnefk"
    solution: ["take purple-petunia-oak", "place purple-petunia-oak a1", "take yellow-rose-pond", "place yellow-rose-pond b3", "take red-lilac-structure", "take award use-of-space", "award column c", "draw award"]
  - title: "The Silver Trowel"
    level: "master"
    turns: 4
    best: 27
    code: "vg1bpvmdkzy7sgwyafbsfqmyrxz96sc6stwyds5vy98b04br5"
    solution: ["take red-petunia-birch", "take red-lilac-pond", "take purple-petunia-structure", "place purple-petunia-structure a3", "take award tasteful-displays", "award row 2", "take yellow-lilac-pond", "place yellow-lilac-pond b2"]
  - title: "A Photo Finish"
    level: "master"
    turns: 4
    best: 14
    code: "vg1bpvmdvgz7rnr2fzgew2dqwby3vwnmy7abgcmt4rawbgmzp"
    solution: ["take lawn", "place lawn c1", "take red-rose-birch-birch", "place red-rose-birch-birch a3", "take purple-rose-structure", "draw award", "award row 1", "take red-lilac-birch-willow"]
  - title: "The National Final"
    level: "master"
    turns: 4
    best: 23
    code: "vg1bpvmd3am50f6nrbxtz4zeykh4fryptwrzjn8czwzsv5a4d"
    solution: ["take purple-petunia-willow", "place purple-petunia-willow c3", "take lawn", "place lawn b3", "take purple-rose-structure", "place purple-rose-structure c1", "take award natural-habitats", "award row 3", "take red-lilac-birch-willow"]
  - title: "Village of the Year"
    level: "master"
    turns: 4
    best: 21
    code: "vg1bpvmdkftapqzck6v49skkrmqdw2q9805ebvcrm8smydqz7"
    solution: ["take award purple-lilacs", "take purple-lilac-pond", "place purple-lilac-pond c3", "take red-rose-pond", "place red-rose-pond a3", "take yellow-rose-structure", "draw award", "award column a"]
