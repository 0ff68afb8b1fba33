# The colours that a piece can come in: its fill, its highlights and its outline.
red: {main: "#de3442", light: "#ff8f88", dark: "#861426"}
yellow: {main: "#ffd23a", light: "#fff3a8", dark: "#a8690a"}
blue: {main: "#4a7ce8", light: "#a4c4ff", dark: "#1f3a90"}
leaf-green: {main: "#5cae48", light: "#b0e088", dark: "#25602a", ink: green}
leaf-yellow: {main: "#f7d63e", light: "#fff6b8", dark: "#94700c", ink: yellow}
leaf-orange: {main: "#f58a28", light: "#ffc888", dark: "#96420a", ink: orange}
leaf-red: {main: "#d43a3a", light: "#ff9888", dark: "#7a161c", ink: red}
leaf-brown: {main: "#96643a", light: "#cfa574", dark: "#4e2e16", ink: brown}
leaf-teal: {main: "#34aca4", light: "#9ce4d8", dark: "#145a5c", ink: water}
leaf-purple: {main: "#9660cc", light: "#d4b4f4", dark: "#4c2680", ink: purple}
leaf-grey: {main: "#9ca4a8", light: "#dce0e2", dark: "#4c5458", ink: dim}
leaf-blue: {main: "#4a7ce8", light: "#a4c4ff", dark: "#1f3a90", ink: blue}
leaf-pink: {main: "#f58cc4", light: "#ffd8f0", dark: "#8c2c64", ink: pink}
leaf-white: {main: "#f8f8f0", light: "#c4ccc4", dark: "#5c645c", ink: text}
frog-1: {main: "#7ed63c", light: "#e8f8b0", dark: "#1d5c22", ink: good}
frog-2: {main: "#ff9430", light: "#ffe0a8", dark: "#8c3c0a", ink: orange}
frog-3: {main: "#52a4ff", light: "#cce6ff", dark: "#173f8c", ink: blue}
frog-4: {main: "#f074c0", light: "#ffd8f0", dark: "#84205e", ink: pink}
stem: {main: "#4f9a3e", light: "#8fcb62", dark: "#27602c", ink: green}
sage: {main: "#6a9c78", light: "#c0dcb8", dark: "#35624a", ink: green}
bark: {main: "#835838", light: "#a8774e", dark: "#472a18", ink: brown}
stake-hollyhock: {main: "#e2f2c0", light: "#ffffff", dark: "#27602c"}
stake-magnolia: {main: "#ffdcec", light: "#ffffff", dark: "#8c2c64"}
twig: {main: "#b8946c", light: "#d8bc98", dark: "#835838"}
cord: {main: "#6e4220", light: "#a86f3a", dark: "#6e4220", ink: brown}
tool-shovel: {main: "#58a858", light: "#eef8dc", dark: "#24602c", ink: green}
tool-rake: {main: "#9868cc", light: "#f4ecfc", dark: "#4c2884", ink: purple}
tool-trowel: {main: "#4a9cd8", light: "#e8f5fc", dark: "#1c5088", ink: blue}
tool-hoe: {main: "#f08c30", light: "#fff6e4", dark: "#8c420c", ink: orange}
tool-other: {main: "#a86c34", light: "#fcf4e0", dark: "#6e4220", ink: brown}
stream: {main: "#6cc4f0", light: "#d4f0fc", dark: "#22699e", ink: water}
