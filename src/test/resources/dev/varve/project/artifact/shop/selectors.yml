selectors:
  - {name: a, definition: "2+tag:x+", description: d}
  - {name: b, definition: {union: [{method: selector, value: a}, {tag: y}, {exclude: ["eph"]}]}}
