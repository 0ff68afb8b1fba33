# Made and proved by `python -m hedgerow.cli.ladder`. Don't edit it by hand.
puzzles:
  - title: "Three's Company"
    lesson: "A lavender flower pays only when three bees fill it."
    level: "easy"
    turns: 1
    best: 35
    code: "p1fbwgyw0wvn7wsp4apvwqdxb3g25dm4sv5twf7sr"
    solution: ["take 2", "plant lavender", "pair flower", "leaf 1", "flutter bee loose to lavender 2", "end"]
  - title: "Musical Chairs"
    lesson: "One flutter can make room for the next."
    level: "easy"
    turns: 1
    best: 39
    code: "p1fbwgyrqfvw76dymqp0w9r60jbzjf3rhtcmyej42f"
    solution: ["take 1", "plant double 5", "flutter bee loose to lavender 1", "flutter bee loose to lavender 2", "end"]
  - title: "The First Jar"
    lesson: "Enough bees on buttercups fill a honey pot."
    level: "easy"
    turns: 1
    best: 76
    code: "p1fbwgy0rqv315fhtqph0cqq4da4vz3w4361gk6218hqcg"
    solution: ["take 1", "pair dragonfly", "flutter bee loose to large 0", "flutter bee loose to large 1", "fill ladybugs", "end"]
  - title: "Seeing Double"
    lesson: "A twin lantern doubles an insect that you have just gained."
    level: "easy"
    turns: 1
    best: 58
    code: "p1fbwgym1a3r3yama6pxfjmrd0wt2w0r9bg393rmt7v"
    solution: ["take 4", "drip f to insect-sets", "land bee large 0", "twin bee large 1", "fill ladybugs", "end"]
  - title: "A Change of Plan"
    lesson: "A swap lantern gives any tool another action."
    level: "easy"
    turns: 1
    best: 64
    code: "p1fbwgyc32wa81ze98jw3v1a98zj30y4rkgqgj2we49mg"
    solution: ["take 3", "plant double 5", "swap water-drip", "drip d to dragonflies", "land bee large 0", "fill ladybugs", "end"]
  - title: "Stepping Stones"
    lesson: "A jump or drip lantern repeats its action."
    level: "easy"
    turns: 1
    best: 51
    code: "p1fbwgy4jy5rq1g6n80ayrpwvr77mv146zgw1esada3"
    solution: ["take 3", "pair dragonfly", "plant double 4", "jump e", "land ladybug 4", "jump a", "end"]
  - title: "A String of Lanterns"
    lesson: "What one lantern brings can set off another."
    level: "easy"
    turns: 1
    best: 49
    code: "p1fbwgyrnx47d746ttp0achb7txdmvph93g91p8e97p"
    solution: ["take 4", "plant single 5", "drip c to g", "pass", "drip g to dragonflies", "land bee large 0", "twin bee large 1", "end"]
  - title: "A Flying Visit"
    lesson: "A pot filled between two flutters stays full when a bee leaves."
    level: "easy"
    turns: 1
    best: 47
    code: "p1fbwgyrd79a9fqr4rv7q60vvj3tv1qga45x113px6p"
    solution: ["take 1", "plant double 4", "flutter bee lavender 3 to small 0", "fill ladybugs", "flutter bee small 1 to lavender 2", "end"]
  - title: "The Foot of the Falls"
    lesson: "A drop at the bottom earns that space's bonus."
    level: "easy"
    turns: 2
    best: 45
    code: "p1fbwgyxkt1cdpj14qwm4d408hfh46et9mk7dbc04wyxz9q"
    solution: ["take 4", "pair dragonfly", "drip g to insect-sets", "land bee large 0", "end", "take 1", "land bee large 1", "flutter bee loose to large 0", "fill butterflies", "flutter bee small 1 to large 1", "end"]
  - title: "The Potting Shed"
    level: "easy"
    turns: 2
    best: 43
    code: "p1fbwgy1d3mv0p1ps7x4j1cw0d313qx30mh955c1ywbmqp"
    solution: ["take 2", "plant single 2", "leaf 1", "end", "take 3", "land bee large 1", "pair dragonfly", "jump j", "end"]
  - title: "April Showers"
    level: "easy"
    turns: 2
    best: 42
    code: "p1fbwgy9nkfn61wvr5fzdrpq89bg0fdsex733b2b3snvb"
    solution: ["take 4", "drip g to honey", "land bee large 0", "twin bee large 1", "fill butterflies", "end", "take 1", "pair dragonfly", "swap frog-jump", "jump h", "end"]
  - title: "The Watering Can"
    level: "easy"
    turns: 2
    best: 56
    code: "p1fbwgyn1eqpxja7zem4jde62c5wc079pbebqr2j13a3tk4"
    solution: ["take 1", "pair flower", "flutter bee loose to lavender 0", "flutter bee loose to lavender 1", "end", "take 3", "jump b", "land bee lavender 2", "twin bee small 0", "fill ladybugs", "end"]
  - title: "Biding Time"
    level: "medium"
    turns: 2
    best: 25
    code: "p1fbwgyhxqdn9t4x07k56byd1xf6egezsfykp2v403ep"
    solution: ["take 2", "pair flower", "leaf 1", "end", "take 4", "drip a to e", "drip e to insect-sets", "land bee lavender 2", "end"]
  - title: "The Garden Path"
    level: "medium"
    turns: 2
    best: 25
    code: "p1fbwgy54mp6veyygyw7caydszk1vcfs5b1t4pwj4m48"
    solution: ["take 2", "pair flower", "leaf 1", "flutter bee loose to lavender 0", "end", "take 2", "plant small", "land bee small 0", "leaf 1", "land bee lavender 1", "flutter bee loose to lavender 2", "end"]
  - title: "Dappled Shade"
    level: "medium"
    turns: 2
    best: 30
    code: "p1fbwgy9yah7rgp9c0gbjc12g5avwcwzszgvvjf50tyqp"
    solution: ["take 4", "drip b to e", "land bee large 0", "end", "take 2", "leaf 1", "land bee large 1", "flutter butterfly 1 to 2", "end"]
  - title: "The Sundial"
    level: "medium"
    turns: 2
    best: 28
    code: "p1fbwgyh4yw6nbfxtdnrhkwj142k6q6bj0xg9t8r4tkm"
    solution: ["take 2", "leaf 1", "land bee small 0", "end", "take 2", "plant lavender", "pair flower", "land bee lavender 0", "leaf 2", "land bee lavender 1", "flutter bee loose to lavender 2", "end"]
  - title: "A Warm Wall"
    level: "medium"
    turns: 2
    best: 23
    code: "p1fbwgyh4gsny6j1msgaxv0z5n18v1ggyq5b1dwqavm6"
    solution: ["take 3", "jump e", "land ladybug 2", "end", "take 2", "swap frog-jump", "jump h", "end"]
  - title: "The Wheelbarrow"
    level: "medium"
    turns: 2
    best: 46
    code: "p1fbwgy5zfrc7tft0zc7sqqgbtgy5hkqksgweqp2yh9sc1"
    solution: ["take 4", "plant double 2", "drip f to dragonflies", "land ladybug 2", "end", "take 3", "pair dragonfly", "jump c", "end"]
  - title: "Midsummer"
    level: "medium"
    turns: 2
    best: 21
    code: "p1fbwgy17pm41e4qdhemtqmmz102bsgzhdzkk1kdjrzm"
    solution: ["take 4", "pair flower", "drip b to e", "drip e to insect-sets", "land bee lavender 1", "end", "take 2", "leaf 1", "end"]
  - title: "The Hammock"
    level: "medium"
    turns: 2
    best: 56
    code: "p1fbwgy9bxqjm845wrsdqgpp9xwr4nyd9ngkdv66vs4ed4f"
    solution: ["take 4", "plant double 4", "drip c to g", "land butterfly 2", "end", "take 4", "plant large", "drip e to insect-sets", "land bee large 1", "fill ladybugs", "end"]
  - title: "Evening Scent"
    level: "medium"
    turns: 2
    best: 43
    code: "p1fbwgyscwqm9fqsjcs0xjwk4wm8rpc5mfm0gcag2efdz5z"
    solution: ["take 4", "drip a to e", "drip e to dragonflies", "land bee large 1", "end", "take 2", "plant small", "land bee large 0", "swap frog-jump", "jump a", "jump b", "land bee large 1", "fill lanterns", "end"]
  - title: "The Long View"
    level: "medium"
    turns: 3
    best: 24
    code: "p1fbwgy2sb6xqxy08tc3421ca0trnbd9wb2564kn1w58m3qyp"
    solution: ["take 1", "end", "take 2", "pair flower", "leaf 3", "land bee lavender 0", "end", "take 2", "leaf 3", "land bee lavender 1", "flutter bee loose to lavender 2", "end"]
  - title: "A Thorny Question"
    level: "hard"
    turns: 2
    best: 32
    code: "p1fbwgyxj50m0qnpbhnaj889bw4jbndhhy65gfe2kv3qs"
    solution: ["take 3", "pair flower", "jump a", "end", "take 2", "land bee lavender 0", "leaf 2", "land bee lavender 1", "flutter bee loose to lavender 2", "end"]
  - title: "Bindweed"
    level: "hard"
    turns: 2
    best: 23
    code: "p1fbwgy5b9h585dbh89rv414kxv3jsmwa5t01c30dp4w0"
    solution: ["take 2", "pair dragonfly", "leaf 1", "flutter bee loose to large 0", "end", "take 4", "drip c to f", "drip f to insect-sets", "land bee large 1", "end"]
  - title: "The Dry Spell"
    level: "hard"
    turns: 2
    best: 26
    code: "p1fbwgyd121sdkythrhanm2x6w1d2zx7nvmnrwy54m3w"
    solution: ["take 2", "pair flower", "leaf 3", "flutter bee loose to lavender 1", "end", "take 4", "drip d to insect-sets", "land bee lavender 2", "drip c to g", "land butterfly 2", "end"]
  - title: "The Knot Garden"
    level: "hard"
    turns: 2
    best: 23
    code: "p1fbwgyxvr3p5c0kv7rnhn1t8dp0kjz99aavbae1s7x9ff"
    solution: ["take 2", "pair flower", "leaf 1", "land bee lavender 0", "end", "take 1", "plant small", "land bee small 0", "flutter bee loose to lavender 1", "flutter bee loose to lavender 2", "end"]
  - title: "Open Day"
    level: "hard"
    turns: 2
    best: 42
    code: "p1fbwgy5vsv7pfhnppscgajedmet7hkzge2s02wp2r3r0ve"
    solution: ["take 1", "pair flower", "plant double 4", "flutter bee loose to lavender 0", "flutter bee loose to lavender 1", "end", "take 3", "plant double 5", "jump c", "jump b", "end"]
  - title: "The Yew Maze"
    level: "hard"
    turns: 2
    best: 52
    code: "p1fbwgyxce20ss3e569bnjw4da07qxmjq8y1jzh4qhgbd42"
    solution: ["take 2", "plant single 4", "leaf 3", "pass", "flutter bee loose to large 1", "end", "take 3", "jump b", "fill butterflies", "twin bee large 1", "jump c", "end"]
  - title: "Green Fingers"
    level: "hard"
    turns: 3
    best: 33
    code: "p1fbwgyym615rewp6jnrz100bzccsmz68gvs8hawtk71p89hkr"
    solution: ["take 2", "swap frog-jump", "jump f", "end", "take 3", "plant red", "jump j", "end", "take 2", "plant lavender", "pair flower", "leaf 3", "flutter bee loose to lavender 2", "end"]
  - title: "The Head Gardener"
    level: "hard"
    turns: 3
    best: 33
    code: "p1fbwgyek62hxdt9e62wbw5rrm3thc25d1gq6pyr5s42q02"
    solution: ["take 2", "pair flower", "leaf 2", "end", "take 2", "plant small", "land bee small 0", "leaf 2", "flutter bee loose to lavender 1", "end", "take 3", "swap bird-flight", "leaf 2", "end"]
  - title: "The Walled Garden"
    level: "master"
    turns: 3
    best: 20
    code: "p1fbwgy6gxc8z1f4s0cndncj1rfmz2466f7kybryxf8stxz7"
    solution: ["take 2", "leaf 1", "end", "take 4", "plant lavender", "pair flower", "drip start to c", "end", "take 1", "swap bird-flight", "leaf 1", "end"]
  - title: "Pleached Limes"
    level: "master"
    turns: 3
    best: 21
    code: "p1fbwgyefstch4nd0pq7kwp460e75p38dw47ywjhph8xrmefe"
    solution: ["take 2", "leaf 3", "end", "take 3", "pair flower", "jump b", "end", "take 2", "land ladybug 1", "leaf 1", "flutter bee loose to lavender 2", "end"]
  - title: "The Orangery"
    level: "master"
    turns: 3
    best: 21
    code: "p1fbwgyemj9hn0t0gv146qj6eqwm2va0meh6bwsr21fnr4y7"
    solution: ["take 3", "jump b", "end", "take 4", "plant lavender", "pair flower", "drip start to c", "end", "take 2", "leaf 2", "end"]
  - title: "A Moonlit Walk"
    level: "master"
    turns: 3
    best: 28
    code: "p1fbwgyy4shj2vta507s74fnped2zkc680sp80baj7rmhadq"
    solution: ["take 2", "plant lavender", "pair flower", "leaf 3", "end", "take 4", "drip start to b", "land butterfly 2", "end", "take 2", "swap frog-jump", "jump j", "end"]
  - title: "The Ha-Ha"
    level: "master"
    turns: 3
    best: 23
    code: "p1fbwgy683dzn11k47y4rrjy80k74dfpqctmybn45e8achh4"
    solution: ["take 2", "leaf 1", "land ladybug 1", "flutter ladybug 1 to 2", "end", "take 2", "plant single 2", "land ladybug 2", "leaf 2", "end", "take 2", "plant lavender", "pair flower", "leaf 2", "flutter bee loose to lavender 2", "end"]
  - title: "The Parterre"
    level: "master"
    turns: 3
    best: 23
    code: "p1fbwgyemj1jvc3ks06v3s3fmwvd9n21pdk3ax888nq93tf7"
    solution: ["take 3", "jump b", "end", "take 2", "pair flower", "leaf 2", "land bee lavender 0", "end", "take 2", "leaf 3", "land bee lavender 1", "flutter bee small 1 to lavender 2", "end"]
  - title: "Late Swarm"
    level: "master"
    turns: 3
    best: 22
    code: "p1fbwgy61raq9b34m4gafxd699dnpfc6jabmjxkfzgvy059g"
    solution: ["take 2", "leaf 1", "end", "take 2", "pair flower", "leaf 1", "flutter bee loose to lavender 1", "end", "take 4", "drip b to e", "land bee lavender 2", "end"]
  - title: "The Grotto"
    level: "master"
    turns: 3
    best: 21
    code: "p1fbwgy66ybaj2m5jzwt6kc6p6f5yq74tp5mxsmacr1ca937f"
    solution: ["take 4", "drip start to b", "end", "take 2", "pair flower", "leaf 2", "flutter bee loose to lavender 0", "end", "take 4", "drip b to e", "land bee lavender 1", "drip e to insect-sets", "land bee lavender 2", "end"]
  - title: "The Grand Design"
    level: "master"
    turns: 3
    best: 29
    code: "p1fbwgytdqqb9f8scwftzwetn4n5whqfx3xk2p6ybw7yzp8vm"
    solution: ["take 2", "pair flower", "leaf 1", "flutter bee loose to lavender 1", "end", "take 3", "jump i", "end", "take 3", "pair dragonfly", "jump h", "end"]
  - title: "A Life's Work"
    level: "master"
    turns: 3
    best: 21
    code: "p1fbwgya6gqb8ngcrb4qfs0s35xa0nh48kpqcfyh1cgdhc2h"
    solution: ["take 4", "pair flower", "drip start to c", "end", "take 3", "jump b", "end", "take 2", "leaf 3", "flutter bee loose to lavender 2", "end"]
