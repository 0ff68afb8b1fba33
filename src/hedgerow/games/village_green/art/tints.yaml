# The colours that a flower can come in: its fill, its highlights and its outline.
red: {main: "#de3442", light: "#ff9c94", dark: "#7c1222"}
yellow: {main: "#ffd23a", light: "#fff6bc", dark: "#94600a"}
purple: {main: "#9256d6", light: "#dcc0fa", dark: "#46207c"}
any: {main: "#e6e0d2", light: "#ffffff", dark: "#5c564c", ink: text}
# Card stock. Neighbours that touch take turns with the two of a kind, so that the join shows.
cream: {main: "#fff3d0", light: "#ffffff", dark: "#b8a878", ink: green}
straw: {main: "#f3e4b8", light: "#ffffff", dark: "#b8a878", ink: green}
lavender: {main: "#eee3fb", light: "#ffffff", dark: "#9a7cc4", ink: purple}
mist: {main: "#fcf8ff", light: "#ffffff", dark: "#9a7cc4", ink: purple}
hedge: {main: "#24602f", light: "#4f9a54", dark: "#17421f"}
chosen: {main: "#cdeeff", light: "#ffffff", dark: "#5f9fc8", ink: accent}
