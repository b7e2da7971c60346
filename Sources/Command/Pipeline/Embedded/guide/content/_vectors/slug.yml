# Inputs with their right answers. One set can check an example in any language.
cases:
  - id: words
    title: Getting Started
    slug: getting-started
  - id: punctuation
    title: Why, and how?
    slug: why-and-how
  - id: digits
    title: Swift 6.1
    slug: swift-6-1
