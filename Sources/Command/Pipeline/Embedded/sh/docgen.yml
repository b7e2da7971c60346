title: My documentation
# url: https://example.com/docs/
examples:
  languages: [sh] # also python, javascript, swift, http, console and more
