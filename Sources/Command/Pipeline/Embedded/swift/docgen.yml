title: My documentation
# url: https://example.com/docs/
examples:
  languages: [swift] # also python, javascript, http, console and more
  infer: true # examples build on the ones above, and values in comments such as // 1 are checked
