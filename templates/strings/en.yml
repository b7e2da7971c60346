# The words of the theme. {name} is filled in by docgen, and `backticks` mark code.
language_name: English

# Around every page
skip_to_content: Skip to the content
menu: Menu
search: Search
verification: Verification
outline: On this page
dark_theme: Dark theme
pages: Pages
earlier_pages: "{count} earlier…"
later_pages: "{count} more…"
pages_in_section: Pages in {title}
breadcrumbs: Breadcrumbs
edit_page: Edit this page
view_markdown: View as Markdown
previous_and_next: Previous and next
previous: Previous
next: Next
version: Version
language: Language
old_version: This page is for version {version}, which is old.
go_to_current_version: Go to version {current_version}
untranslated: This page is not translated yet, so it is shown in its original language.
other_version: This page is for version {version}, which is not the current one.

# The search
search_site: Search {site.title}
close: Close
results: Results
found_one: "{count} result"
found_other: "{count} results"
found_partly: "{count} with only some of these words"
found_nothing: Nothing found for “{query}”
search_failed: The search index could not be loaded.
copied: Copied
copy_refused: The browser refused to copy

# Pages that docgen adds
not_found_title: Page not found
not_found: Nothing is at this address. The page may have moved, so try to search for it.
go_to_front_page: Go to the front page
moved: "This page has moved to:"

# Parts of a page
link_to_section: Link to this section
note: Note
tip: Tip
important: Important
warning: Warning
caution: Caution
details: Details
task_done: Done
task_open: To do
footnote: Footnote {number}
footnotes: Footnotes
back_to_reference: Back to reference {number}
numbered_tab: Tab {number}

# Code blocks
copy_file: Copy the whole file, with this change
copy_code: Copy the code
wrong_change: "Wrong: do not make this change"
wrong_code: "Wrong: do not use this code"
not_checked_because: "Not checked: {reason}"
not_checked: Not checked
unfold: Show all {line_count}
fold: Show less
response: Response
output: Output
output_checked: checked
output_wildcards: "[..] and ... mark text that can change"
output_varies: "These values change on each run: {varied}"
output_parsed: checked for syntax only
output_described: checked against the API's description only
output_not_checked: not checked

# Recipes
new_file: New file
change_file: Change this file
replace_file: Replace this file
leave_running: Leave this running in another terminal
download: Download
finished_project: The finished project
files_were_checked: These are the files that this page was checked with.
hidden_files_left_out: Its checks also used hidden files, which are not included.
download_archive: Download {name}.zip
files_in_folder: "{file_count} in `{name}/`"
readme_files: These are the files of this recipe, as they are after its last step.
readme_files_at: These are the files of this recipe at {url}, as they are after its last step.
readme_commands: Run the commands below in this folder, in order.
readme_other_terminal: "Open another terminal, and leave this running there:"
readme_first_terminal: "Go on in the first terminal:"

# The label of an example: what was checked
passes_vectors: Passes {vector_count}
requests_get_hidden: Each request gets the expected response, which is not shown
requests_get_shown: Each request gets the response shown
request_gets_hidden: This request gets the expected response, which is not shown
request_gets_shown: This request gets the response shown
prints_hidden: Output checked, but not shown here
starts_and_prints: Starts, prints the output shown and keeps running
runs_and_prints: Runs and prints the output shown
wildcards_not_compared: Text at [..] or ... was not compared
requests_sent: These requests were sent, but not every response was compared
request_gets_status: This request gets the status {status}, but its response was not compared
request_succeeds: This request succeeds, but its response was not compared
keeps_running: Starts and keeps running
runs_with_status: Runs, and gets the status {status}
runs: Runs without error
is_read: Read by a later command
some_comments_checked: Some results in its comments were checked
comments_checked: The results in its comments were checked
fails_as_announced: Fails with an error, as its comment says
never_called: Defined without error, but never called
not_seen_to_run: Defined without error, but not seen to run
is_caught: A test catches this mistake
fails_vectors: Fails {miss_count} of {vector_count}, on purpose
fails_to_compile: Fails to compile, on purpose
fails_when_run: Fails when run, on purpose
request_described: Checked against the API's description; nothing was sent
compiles: Compiles, but was not run
request_parsed: Only its syntax is checked; it was not sent
parses: Only its syntax is checked
known_failure: "Known failure: this example does not pass its check"
fails: This example fails
code_left_out: "#if left out {left_out}"

# Beside the label: what weakens it
lines_ran: "{ran} of {total} ran"
assumes: assumes {assumed}
results_not_checked: "{unchecked} not checked"
has_hidden_code: includes hidden code
stand_in_answered: a local test service answered
traffic_not_checked: not all of its traffic was checked
lines_not_measured: lines not measured
statements_skipped: "{skipped_statements} skipped"
assertions_off: assertions are off ({assertions_off})

# Behind the arrow: facts
results_checked: "{checked} checked"
tests_catch: its tests catch {mistake_count}
tested_by_calling: tested by calling `{call}`
same_as_first_tab: sends the same as the first tab
same_as_tabs: sends the same as {same_tabs}
fits_description: fits the API's description
reference_links: "Reference:"

# Behind the arrow: how it was checked
how_requests_described: Before this page was published, each of these requests and responses was compared with the API's OpenAPI description. Nothing was sent to a server.
how_requests_sent: Before this page was published, these requests were sent in order. Each response that is shown matched the real one.
how_other_statuses_but_last: The others had a status below 400, apart from the last, which had {status}.
how_other_statuses: The others had a status below 400.
how_request_matched: Before this page was published, this request was sent. The response had the status, the headers and the body that are expected. It may have had more headers.
how_request_got_status: Before this page was published, this request was sent, and got the status {status}. The response was not compared with a known one.
how_request_succeeded: Before this page was published, this request was sent, and got a status below 400. The response was not compared with a known one.
how_request_described: Before this page was published, this request, and any response that is shown, was compared with the API's OpenAPI description. It was not sent to a server.
how_request_parsed: Before this page was published, this text was parsed as HTTP. It was not sent to a server.
how_session_ran: Before this page was published, these commands ran, after the earlier ones of this page. Where output is shown, it matched. Every other command succeeded.
how_kept_running: The last one was still running when the page no longer needed it, and may have printed more.
how_doctest_skipped: The page tells doctest to skip {skipped_statements}.
how_vectors: Before this page was published, the code ran, and `{vectors.call}` gave the expected `{vectors.field}` for every case of the vector set `{vectors.set}`.
how_wrong: Before this page was published, the code ran, and `{vectors.call}` did not give the expected `{vectors.field}` of the vector set `{vectors.set}`.
how_output: Before this page was published, the code ran, and what it printed matched the expected output.
how_ran: Before this page was published, the code ran and exited without an error. Its results were not compared with known ones.
how_some_comments: Before this page was published, the code ran, and gave some of the results that its comments state.
how_comments: Before this page was published, the code ran, and gave the results that its comments state.
how_announced_error: Before this page was published, the code failed to compile, or crashed, at the statement where its comment says so. The wording of the error was not compared.
how_never_called: Before this page was published, the code was loaded without error, but docgen did not see any of it run.
how_caught: Before this page was published, the code was changed as this diff shows. It still compiled, and then failed a check that the unchanged code passes.
how_compile_fail_with: Before this page was published, the code failed to compile, with an error that contains `{failure_text}`.
how_compile_fail: Before this page was published, the code failed to compile.
how_should_fail_with: Before this page was published, the code ran and failed, with an error that contains `{failure_text}`.
how_should_fail: Before this page was published, the code ran and failed.
how_used: Before this page was published, the code was saved to this file. A later command on this page read the file, and passed.
how_used_unproven: That does not show how much of the file it needed.
how_compiled: Before this page was published, the code was compiled. It was not run.
how_syntax: Before this page was published, the code was checked for syntax errors. It was neither compiled nor run.
how_hidden_code: Some of the code that was checked is not shown on this page.
how_assumed: The example assumes {assumed}, which its program does not define. The code around that was checked as far as it could be.
how_comments_unchecked: "{comments.unchecked} of the results in its comments could not be checked: {comments.reasons}."
how_stand_in: Nothing was sent to {hosts}. A service that this site starts on its own machine answered instead.
how_fit_description: Each response, and each request that the service accepted, fitted the API's OpenAPI description.
how_same_requests: Its requests had the same method, path, query, body and credentials as those of the first tab, apart from any values that are made anew each time.
how_samples: The code shows a made-up value from an earlier response on this page. The real value was sent in its place, so use your own.
how_traffic_unchecked: Some of its requests or responses could not be recorded or read, so those were not checked.
how_varied: The page shows made-up values for {varied}, because the real ones differ on each run. Each real value was there, was not empty, and had the same type.
how_left_out: "The grey code, at {left_out_lines}, was neither compiled nor run: `#if` did not choose it on the machine that checked this page."
how_not_run: A dotted bar marks {lines.not_run}, which never ran, here or in any example that uses this one. A mistake there would go unnoticed.
how_mistakes: "To prove that its tests can fail, the code was also run with {mistake_count} made on purpose. The tests caught:"
how_standard_error: It also wrote to standard error. That text was not checked.
how_unwatched: Its lines were not measured, so docgen cannot confirm that the answers came from the functions that are shown.
how_assertions_off: It ran with `{assertions_off}`, so a failed assertion would not have stopped it.
how_needs_service: It needs a service. To run it yourself, set `{services}` to that service's address, with no final slash.
how_had_service: A test service was running during the check, with its address in `{other_services}`. The code that is shown does not name that variable, but code that is not shown may read it.
builds_on: It builds on {use_count}.
put_before: Put that code before this code to get the whole program.
only_last_listed: Only the last ones are listed.
copy_program: Copy the whole program

# Mistakes and test vectors
hidden_example: A hidden example
in_page: in {page}
untitled_mistake: A mistake with no title
case: Case
expected: Expected
actual: Actual
but_gave: but gave
more_cases: And {more_cases} more.
empty: "(empty)"
stops_at_line: "It stops with an error at its line {number}:"
stops: It stops with an error.
changed_code: Changed code
caught_by: Caught by
what_goes_wrong: What goes wrong
ends_early: It ends before it has done its work.
stops_failing: It is meant to fail, and no longer fails in that way.
no_longer_prints: It no longer prints
prints_something_else: It prints something else.
gives_wrong_answer: It gives a wrong answer to the test vector

# The verification page
examples_by_level: "Examples by level:"
nothing_checked: "No code on this site was checked: it has no examples in a language that is turned on."
date: Date
commit: Commit
with_changes: with changes that were not committed
checked_with: Checked with
verification_introduction: This site is published only when none of its examples fails. This page says how each example was checked.
total_all: in all
total_compared: gave the expected result
total_other: checked in another way
total_unchecked: not checked
measured_lines: In the examples that are shown and whose lines were measured, {ran} of {total} ran.
others_are_marked: The others are marked on their pages.
mistakes_caught: To prove that the checks can fail, the examples were also run with {mistake_count}, which the checks caught.
levels: Levels
level: Level
the_example: The example…
code_blocks: Code blocks
level_only_shown: only shown
meaning_only_shown: is in a language that this site does not check
only_shown: Code that is only shown
only_shown_reason: Nothing was checked in {block_count}, because this site does not check their languages.
code_language: Language
drifted: Translations whose code differs
drifted_reason: The code on these pages differs from that of their originals, in more than its comments and strings.
translation: Translation
original: Original
vector_sets: Vector sets
api_operations: API operations
operations_called: The examples call {called} of the {operation_count} of {name}.
operations_not_called: "{uncalled_count} that no example calls"
vector_sets_introduction: Each set lists inputs with their known answers. A tick leads to an example that passes it.
vector_set: Set
cases: Cases
sources: Sources
passes: Passes
no_example: No example
level_vectors: vectors
meaning_vectors: gave the right answer for every test vector in a set
level_output: output
meaning_output: ran, and gave the expected output or response
level_ran: ran
meaning_ran: ran without an error
level_failure: failure
meaning_failure: fails on purpose, in the way that its page says
level_used: used
meaning_used: is a file that a later command read
level_compiled: compiled
meaning_compiled: compiles, but was not run
level_syntax: syntax
meaning_syntax: has valid syntax, but was not run
level_unchecked: unchecked
meaning_unchecked: was skipped

# An API's reference
deprecated: Deprecated
authentication: "Authentication: {credentials}."
path_parameters: Path parameters
query_parameters: Query parameters
headers: Headers
cookies: Cookies
request_body: Request body
required: Required
responses: Responses
always: Always
one_of: One of
see: See
base_url: Base URL
one_of_these: "One of these:"
is_webhook: "This is a webhook: the API sends this request to your server."
no_example_succeeds: No example on this site shows this operation succeed.
example_from: From
more_examples: "More examples:"
is_deprecated: "(deprecated)"

# Numbers with their nouns, which stand in the strings above. A language that has no singular needs only _other.
alternative_one: "{count} alternative"
alternative_other: "{count} alternatives"
code_block_one: "{count} code block"
code_block_other: "{count} code blocks"
example_one: "{count} example"
example_other: "{count} examples"
field_one: "{count} field"
field_other: "{count} fields"
file_one: "{count} file"
file_other: "{count} files"
line_one: "{count} line"
line_other: "{count} lines"
mistake_one: "{count} mistake"
mistake_other: "{count} mistakes"
operation_one: "{count} operation"
operation_other: "{count} operations"
other_tab_one: "{count} other tab"
other_tab_other: "{count} other tabs"
result_one: "{count} result"
result_other: "{count} results"
statement_one: "{count} statement"
statement_other: "{count} statements"
test_vector_one: "{count} test vector"
test_vector_other: "{count} test vectors"
line_numbers_one: line {numbers}
line_numbers_other: lines {numbers}
