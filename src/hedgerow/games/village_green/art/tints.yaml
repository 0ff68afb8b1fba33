# The colours that a flower can come in: its fill, its highlights and its outline.
red: {main: "#de3442", light: "#ff9c94", dark: "#7c1222"}
yellow: {main: "#ffd23a", light: "#fff6bc", dark: "#94600a"}
purple: {main: "#9256d6", light: "#dcc0fa", dark: "#46207c"}
any: {main: "#e6e0d2", light: "#ffffff", dark: "#5c564c"}
