title: My recipes
# url: https://example.com/recipes/
examples:
  languages: [console, python, json] # also javascript, swift, go, rust and more
