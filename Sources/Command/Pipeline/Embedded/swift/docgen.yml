title: My documentation
# url: https://example.com/docs/
examples:
  languages: [swift] # also python, javascript, http, console and more
  infer: true # examples build on the ones above, and comments such as // Prints "1" are checked
