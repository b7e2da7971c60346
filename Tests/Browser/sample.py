"""A small site that uses all of the theme. Its examples are in Python and shell, which need no compiler."""

HOME = """\
---
description: A site that uses all of the theme.
---
# Welcome

Start with [the examples](guide/examples.md).[^first] Press <kbd>/</kbd> to search.

> [!NOTE]
> A note with [a link](guide/tabs.md) and `code`.

> [!TIP]
> A tip.

> [!IMPORTANT]
> Something important.

> [!WARNING]
> A warning with [a link](guide/tabs.md).

> [!CAUTION]
> A caution.

## Search

| Parameter | Sent to | Meaning | Example |
|---|---|---|--:|
| `code_challenge_methods_supported` | nobody | The methods that a server takes | `S256` |
| `code_verifier` | the token endpoint | The secret behind the challenge | 43 |

## Content

- [x] Written
- [ ] Read

> A plain quotation.

<label for="name">Name</label> <input id="name"> <button type="button">Greet</button>

```mermaid title="The exchange"
sequenceDiagram
    autonumber
    actor U as User
    participant S as Token server
    U->>+S: code and verifier
    Note over U,S: hashed again
    alt they match
        S-->>-U: tokens
    else
        S->>S: refuse
    end
```

```console
$ docgen build
3 pages written
$ ls public
```

[^first]: They all ran.
"""

EXAMPLES = """\
---
order: 1
description: One of each level.
---
# Examples

```python name=shout title="shout.py" vectors=upper call="shout(text)" expect=upper {2}
def shout(text: str) -> str:
    return text.upper()  # <b>in any script</b>
```

```python uses=shout
# snippet.hide
greeting = "hello"
# snippet.show
print(shout(greeting), 42)
```

```output
HELLO 42
```

```python wrong vectors=upper call="shout(text)" expect=upper
def shout(text):
    return text.title()
```

```python should_fail="ValueError"
int("one")
```

```python syntax
import android
```

```sh skip="it needs a phone"
adb install app.apk
```

```output
Success
```

```python needs=files
import os
print(os.environ["FILES_URL"][:4])
```
"""

LABELS = """\
# Labels

```python name=ticket title="Ticket prices"
def price(age):
    if age < 0:
        raise ValueError("the age is negative")
    return 12 if age >= 18 else 6
```

```python uses=ticket
print(price(18), "at", id(price))
```

```output
12 at [..]
```

```diff breaks=ticket title="An adult pays less"
-return 12 if age >= 18 else 6
+return 12 if age > 18 else 6
```

```http
GET /order.json HTTP/1.1
Host: api.example.com
```

```http varies=id
HTTP/1.0 200 OK

{"id": "ord_1", "paid": true}
```

```json
{"count": 1}
```
"""

TABS = """\
# Tabs

```sh tab="iOS"
echo apple
```

```output
apple
```

```sh tab="Android"
echo robot
```

Then:

```text tab="iOS"
second apple
```

```text tab="Web"
second web
```

```text tab="Android"
second robot
```
"""

LANGUAGES = ["Swift", "Kotlin", "Python", "JavaScript", "TypeScript", "Java", "Ruby", "Rust", "Haskell"]

# Tabs that do not fit a phone, and words that are out of sight.
FOLDED = (
    "# Folded\n\n## Languages\n\nEach says hello. Haskell is the last.\n\n"
    + "Words that fill the screen.\n\n" * 30
    + "".join(f'```text tab="{name}"\nhello from{name[::-1].lower()}\n```\n\n' for name in LANGUAGES)
    + """\
## Größen

<details><summary>More</summary>

<div class="tab-group"><div class="tab-panel"><div class="tab-label">Near</div>

A pebble.

</div><div class="tab-panel"><div class="tab-label">Far</div>

Two more tabs:

```text tab="Near"
a rock
```

```text tab="Deep"
a boulder
```

### Über

</div></div>
</details>
"""
)

SECTIONS = "".join(f"## Section {number}\n\n" + "Words that fill the screen.\n\n" * 30 for number in range(1, 5))

SAMPLE = {
    "docgen.yml": """\
title: Sample
logo: logo.svg
edit_url: https://example.com/edit/{path}
examples:
  languages: [python, sh, http, json]
services:
  files:
    command: python3 -m http.server --bind 127.0.0.1 --directory content/_support $PORT
    hosts: [api.example.com]
""",
    "content/_support/order.json": '{"id": "ord_2", "paid": true}',
    "content/_vectors/upper.yml": """\
cases:
  - {id: letters, source: The alphabet, text: abc, upper: ABC}
  - {id: hyphen, text: x-y, upper: X-Y}
""",
    "content/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
    "content/index.md": HOME,
    "content/guide/examples.md": EXAMPLES,
    "content/guide/tabs.md": TABS,
    "content/guide/more tabs.md": TABS.replace("# Tabs", "# More tabs"),
    "content/reference/folded.md": FOLDED,
    "content/reference/labels.md": LABELS,
    "content/reference/long.md": "---\naliases: [old/long/]\n---\n# A long page\n\n" + SECTIONS,
    "content/reference/words.md": """\
# Words

Rotation is mentioned here in passing.

## Rotation

A token is exchanged for the next.

## 認可コード

認可コードを交換します。

## Markup `<img src=x onerror=alert(1)>`

Escaping keeps `<script>alert(2)</script>` as text.
""",
}
