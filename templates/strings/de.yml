# German. Model-written.
language_name: Deutsch

skip_to_content: Zum Inhalt springen
menu: Menü
search: Suchen
verification: Prüfung
outline: Auf dieser Seite
dark_theme: Dunkles Design
pages: Seiten
earlier_pages: "{count} davor…"
later_pages: "{count} weitere…"
pages_in_section: Seiten in {title}
breadcrumbs: Navigationspfad
edit_page: Diese Seite bearbeiten
view_markdown: Als Markdown anzeigen
previous_and_next: Vorherige und nächste Seite
previous: Zurück
next: Weiter
version: Version
language: Sprache
old_version: Diese Seite gilt für die ältere Version {version}.
go_to_current_version: Zu Version {current_version} wechseln
untranslated: Diese Seite ist noch nicht übersetzt und wird daher in der Originalsprache angezeigt.
other_version: Diese Seite gilt für Version {version}, die nicht die aktuelle ist.

search_site: "{site.title} durchsuchen"
close: Schließen
results: Ergebnisse
found_one: "{count} Ergebnis"
found_other: "{count} Ergebnisse"
found_partly: "{count} mit nur einem Teil dieser Wörter"
found_nothing: Keine Ergebnisse für „{query}“
search_failed: Der Suchindex konnte nicht geladen werden.
copied: Kopiert
copy_refused: Der Browser hat das Kopieren verweigert

not_found_title: Seite nicht gefunden
not_found: Unter dieser Adresse gibt es nichts. Die Seite wurde vielleicht verschoben. Versuchen Sie es mit der Suche.
go_to_front_page: Zur Startseite
moved: "Diese Seite wurde verschoben nach:"

link_to_section: Link zu diesem Abschnitt
note: Hinweis
tip: Tipp
important: Wichtig
warning: Warnung
caution: Vorsicht
details: Details
task_done: Erledigt
task_open: Offen
footnote: Fußnote {number}
footnotes: Fußnoten
back_to_reference: Zurück zu Verweis {number}
numbered_tab: Tab {number}

copy_file: Ganze Datei mit dieser Änderung kopieren
copy_code: Code kopieren
wrong_change: "Falsch: Nehmen Sie diese Änderung nicht vor"
wrong_code: "Falsch: Verwenden Sie diesen Code nicht"
not_checked_because: "Nicht geprüft: {reason}"
not_checked: Nicht geprüft
unfold: Alles anzeigen ({line_count})
fold: Weniger anzeigen
response: Antwort
output: Ausgabe
output_checked: geprüft
output_wildcards: "[..] und ... markieren Text, der sich ändern kann"
output_varies: "Diese Werte ändern sich bei jeder Ausführung: {varied}"
output_parsed: nur auf Syntax geprüft
output_described: nur anhand der API-Beschreibung geprüft
output_not_checked: nicht geprüft

new_file: Neue Datei
change_file: Ändern Sie diese Datei
replace_file: Ersetzen Sie diese Datei
leave_running: Lassen Sie dies in einem anderen Terminal laufen
download: Herunterladen
finished_project: Das fertige Projekt
files_were_checked: Mit diesen Dateien wurde diese Seite geprüft.
hidden_files_left_out: Die Prüfung nutzte auch verborgene Dateien, die nicht enthalten sind.
download_archive: "{name}.zip herunterladen"
files_in_folder: "{file_count} in `{name}/`"
readme_files: Dies sind die Dateien dieser Anleitung, auf dem Stand nach ihrem letzten Schritt.
readme_files_at: Dies sind die Dateien der Anleitung unter {url}, auf dem Stand nach ihrem letzten Schritt.
readme_commands: Führen Sie die folgenden Befehle der Reihe nach in diesem Ordner aus.
readme_other_terminal: "Öffnen Sie ein weiteres Terminal und lassen Sie dies dort laufen:"
readme_first_terminal: "Fahren Sie im ersten Terminal fort:"

passes_vectors: "Bestanden: {vector_count}"
requests_get_hidden: Jede Anfrage erhält die erwartete Antwort, die nicht gezeigt wird
requests_get_shown: Jede Anfrage erhält die gezeigte Antwort
request_gets_hidden: Diese Anfrage erhält die erwartete Antwort, die nicht gezeigt wird
request_gets_shown: Diese Anfrage erhält die gezeigte Antwort
prints_hidden: Ausgabe geprüft, aber hier nicht gezeigt
starts_and_prints: Startet, liefert die gezeigte Ausgabe und läuft weiter
runs_and_prints: Läuft und liefert die gezeigte Ausgabe
wildcards_not_compared: Text bei [..] oder ... wurde nicht verglichen
requests_sent: Diese Anfragen wurden gesendet, aber nicht jede Antwort wurde verglichen
request_gets_status: Diese Anfrage erhält den Status {status}, aber ihre Antwort wurde nicht verglichen
request_succeeds: Diese Anfrage ist erfolgreich, aber ihre Antwort wurde nicht verglichen
keeps_running: Startet und läuft weiter
runs_with_status: Läuft und erhält den Status {status}
runs: Läuft ohne Fehler durch
is_read: Von einem späteren Befehl gelesen
some_comments_checked: Einige Ergebnisse in den Kommentaren wurden geprüft
comments_checked: Die Ergebnisse in den Kommentaren wurden geprüft
fails_as_announced: Schlägt mit einem Fehler fehl, wie im Kommentar angegeben
never_called: Ohne Fehler definiert, aber nie aufgerufen
not_seen_to_run: Ohne Fehler definiert, aber keine Ausführung beobachtet
is_caught: Ein Test erkennt diesen Fehler
fails_vectors: "{vector_count}, davon {miss_count} absichtlich nicht bestanden"
fails_to_compile: Lässt sich absichtlich nicht kompilieren
fails_when_run: Schlägt bei der Ausführung absichtlich fehl
request_described: Anhand der API-Beschreibung geprüft; nichts wurde gesendet
compiles: Lässt sich kompilieren, wurde aber nicht ausgeführt
request_parsed: Nur die Syntax ist geprüft; die Anfrage wurde nicht gesendet
parses: Nur die Syntax ist geprüft
known_failure: "Bekannter Fehlschlag: Dieses Beispiel besteht seine Prüfung nicht"
fails: Dieses Beispiel schlägt fehl
code_left_out: "Durch #if ausgelassen: {left_out}"

lines_ran: "{total}, davon {ran} ausgeführt"
assumes: setzt {assumed} voraus
results_not_checked: "{unchecked} nicht geprüft"
has_hidden_code: enthält verborgenen Code
stand_in_answered: ein lokaler Testdienst hat geantwortet
traffic_not_checked: nicht der gesamte Datenverkehr wurde geprüft
lines_not_measured: Zeilenabdeckung nicht gemessen
statements_skipped: "{skipped_statements} übersprungen"
assertions_off: Assertions sind deaktiviert ({assertions_off})

results_checked: "{checked} geprüft"
tests_catch: "von den Tests erkannt: {mistake_count}"
tested_by_calling: durch Aufruf von `{call}` getestet
same_as_first_tab: sendet dasselbe wie der erste Tab
same_as_tabs: sendet dasselbe wie {same_tabs}
fits_description: entspricht der API-Beschreibung
reference_links: "Referenz:"

how_requests_described: Vor der Veröffentlichung dieser Seite wurde jede dieser Anfragen und Antworten mit der OpenAPI-Beschreibung der API verglichen. Es wurde nichts an einen Server gesendet.
how_requests_sent: Vor der Veröffentlichung dieser Seite wurden diese Anfragen der Reihe nach gesendet. Jede gezeigte Antwort stimmte mit der tatsächlichen überein.
how_other_statuses_but_last: Die übrigen hatten einen Status unter 400, außer der letzten, die den Status {status} hatte.
how_other_statuses: Die übrigen hatten einen Status unter 400.
how_request_matched: Vor der Veröffentlichung dieser Seite wurde diese Anfrage gesendet. Die Antwort hatte den erwarteten Status, die erwarteten Header und den erwarteten Body. Sie kann weitere Header enthalten haben.
how_request_got_status: Vor der Veröffentlichung dieser Seite wurde diese Anfrage gesendet und erhielt den Status {status}. Die Antwort wurde nicht mit einer bekannten Antwort verglichen.
how_request_succeeded: Vor der Veröffentlichung dieser Seite wurde diese Anfrage gesendet und erhielt einen Status unter 400. Die Antwort wurde nicht mit einer bekannten Antwort verglichen.
how_request_described: Vor der Veröffentlichung dieser Seite wurde diese Anfrage samt einer gegebenenfalls gezeigten Antwort mit der OpenAPI-Beschreibung der API verglichen. Sie wurde nicht an einen Server gesendet.
how_request_parsed: Vor der Veröffentlichung dieser Seite wurde dieser Text als HTTP geparst. Er wurde nicht an einen Server gesendet.
how_session_ran: Vor der Veröffentlichung dieser Seite wurden diese Befehle im Anschluss an die vorherigen Befehle der Seite ausgeführt. Wo eine Ausgabe gezeigt wird, stimmte sie überein. Alle anderen Befehle waren erfolgreich.
how_kept_running: Der letzte lief noch, als die Seite ihn nicht mehr brauchte, und hat möglicherweise mehr ausgegeben.
how_doctest_skipped: "Auf Vorgabe der Seite von doctest übersprungen: {skipped_statements}."
how_vectors: Vor der Veröffentlichung dieser Seite wurde der Code ausgeführt, und `{vectors.call}` lieferte in jedem Fall des Vektorsatzes `{vectors.set}` den erwarteten Wert für `{vectors.field}`.
how_wrong: Vor der Veröffentlichung dieser Seite wurde der Code ausgeführt, und `{vectors.call}` lieferte für `{vectors.field}` nicht den Wert, den der Vektorsatz `{vectors.set}` erwartet.
how_output: Vor der Veröffentlichung dieser Seite wurde der Code ausgeführt, und seine Ausgabe stimmte mit der erwarteten überein.
how_ran: Vor der Veröffentlichung dieser Seite wurde der Code ausgeführt und endete ohne Fehler. Seine Ergebnisse wurden nicht mit bekannten Ergebnissen verglichen.
how_some_comments: Vor der Veröffentlichung dieser Seite wurde der Code ausgeführt und lieferte einige der Ergebnisse, die seine Kommentare angeben.
how_comments: Vor der Veröffentlichung dieser Seite wurde der Code ausgeführt und lieferte die Ergebnisse, die seine Kommentare angeben.
how_announced_error: Vor der Veröffentlichung dieser Seite ließ sich der Code an der Anweisung, die sein Kommentar nennt, nicht kompilieren oder stürzte dort ab. Der Wortlaut des Fehlers wurde nicht verglichen.
how_never_called: Vor der Veröffentlichung dieser Seite wurde der Code ohne Fehler geladen, aber docgen hat bei keinem Teil davon eine Ausführung beobachtet.
how_caught: Vor der Veröffentlichung dieser Seite wurde der Code so geändert, wie es dieser Diff zeigt. Er ließ sich weiterhin kompilieren und scheiterte dann an einer Prüfung, die der unveränderte Code besteht.
how_compile_fail_with: Vor der Veröffentlichung dieser Seite schlug das Kompilieren des Codes mit einem Fehler fehl, der `{failure_text}` enthält.
how_compile_fail: Vor der Veröffentlichung dieser Seite schlug das Kompilieren des Codes fehl.
how_should_fail_with: Vor der Veröffentlichung dieser Seite wurde der Code ausgeführt und schlug mit einem Fehler fehl, der `{failure_text}` enthält.
how_should_fail: Vor der Veröffentlichung dieser Seite wurde der Code ausgeführt und schlug fehl.
how_used: Vor der Veröffentlichung dieser Seite wurde der Code in dieser Datei gespeichert. Ein späterer Befehl auf dieser Seite las die Datei und bestand seine Prüfung.
how_used_unproven: Das zeigt nicht, wie viel von der Datei er benötigte.
how_compiled: Vor der Veröffentlichung dieser Seite wurde der Code kompiliert. Er wurde nicht ausgeführt.
how_syntax: Vor der Veröffentlichung dieser Seite wurde der Code auf Syntaxfehler geprüft. Er wurde weder kompiliert noch ausgeführt.
how_hidden_code: Ein Teil des geprüften Codes wird auf dieser Seite nicht gezeigt.
how_assumed: "Das Beispiel setzt voraus, was sein Programm nicht definiert: {assumed}. Der umgebende Code wurde so weit wie möglich geprüft."
how_comments_unchecked: "Von den Ergebnissen in den Kommentaren konnte docgen {comments.unchecked} nicht prüfen: {comments.reasons}."
how_stand_in: An {hosts} wurde nichts gesendet. Stattdessen antwortete ein Dienst, den diese Website auf ihrem eigenen Rechner startet.
how_fit_description: Jede Antwort und jede Anfrage, die der Dienst angenommen hat, entsprach der OpenAPI-Beschreibung der API.
how_same_requests: Die Anfragen stimmten in Methode, Pfad, Query, Body und Zugangsdaten mit denen des ersten Tabs überein, abgesehen von Werten, die jedes Mal neu erzeugt werden.
how_samples: Der Code zeigt einen erfundenen Wert aus einer früheren Antwort auf dieser Seite. An seiner Stelle wurde der echte Wert gesendet; verwenden Sie also Ihren eigenen.
how_traffic_unchecked: Einige der Anfragen oder Antworten konnten nicht aufgezeichnet oder gelesen werden und wurden daher nicht geprüft.
how_varied: Die Seite zeigt erfundene Werte für {varied}, weil die echten bei jeder Ausführung anders sind. Jeder echte Wert war vorhanden, war nicht leer und hatte denselben Typ.
how_left_out: "Der graue Code ({left_out_lines}) wurde weder kompiliert noch ausgeführt: `#if` hat ihn auf dem Rechner, der diese Seite geprüft hat, nicht ausgewählt."
how_not_run: Ein gepunkteter Balken markiert Code ({lines.not_run}), der nie ausgeführt wurde, weder hier noch in einem Beispiel, das dieses verwendet. Ein Fehler dort bliebe unbemerkt.
how_mistakes: "Um zu belegen, dass seine Tests fehlschlagen können, wurde der Code auch absichtlich fehlerhaft ausgeführt ({mistake_count}). Die Tests erkannten:"
how_standard_error: Der Code schrieb außerdem in die Standardfehlerausgabe. Dieser Text wurde nicht geprüft.
how_unwatched: Die Zeilenabdeckung wurde nicht gemessen, daher kann docgen nicht bestätigen, dass die Ergebnisse von den gezeigten Funktionen stammen.
how_assertions_off: Der Code lief mit `{assertions_off}`, daher hätte ihn eine fehlgeschlagene Assertion nicht gestoppt.
how_needs_service: Der Code benötigt einen Dienst. Um ihn selbst auszuführen, setzen Sie `{services}` auf die Adresse dieses Dienstes, ohne abschließenden Schrägstrich.
how_had_service: Während der Prüfung lief ein Testdienst, dessen Adresse in `{other_services}` stand. Der gezeigte Code nennt diese Variable nicht, aber nicht gezeigter Code liest sie möglicherweise.
builds_on: "Grundlage dieses Codes: {use_count}."
put_before: Setzen Sie jenen Code vor diesen, um das ganze Programm zu erhalten.
only_last_listed: Nur die letzten sind aufgeführt.
copy_program: Ganzes Programm kopieren

hidden_example: Ein verborgenes Beispiel
in_page: in {page}
untitled_mistake: Ein Fehler ohne Titel
case: Fall
expected: Erwartet
actual: Tatsächlich
but_gave: lieferte aber
more_cases: Und noch {more_cases} mehr.
empty: "(leer)"
stops_at_line: "Es bricht in seiner Zeile {number} mit einem Fehler ab:"
stops: Es bricht mit einem Fehler ab.
changed_code: Geänderter Code
caught_by: Erkannt durch
what_goes_wrong: Was schiefgeht
ends_early: Es endet, bevor es seine Arbeit erledigt hat.
stops_failing: Es soll fehlschlagen, schlägt aber nicht mehr auf diese Weise fehl.
no_longer_prints: "Es gibt Folgendes nicht mehr aus:"
prints_something_else: Es gibt etwas anderes aus.
gives_wrong_answer: Es liefert ein falsches Ergebnis für den Testvektor

examples_by_level: "Beispiele nach Stufe:"
nothing_checked: "Auf dieser Website wurde kein Code geprüft: Sie enthält keine Beispiele in einer aktivierten Sprache."
date: Datum
commit: Commit
with_changes: mit nicht committeten Änderungen
checked_with: Geprüft mit
verification_introduction: Diese Website wird nur veröffentlicht, wenn keines ihrer Beispiele fehlschlägt. Diese Seite gibt an, wie jedes Beispiel geprüft wurde.
total_all: insgesamt
total_compared: mit dem erwarteten Ergebnis
total_other: auf andere Weise geprüft
total_unchecked: nicht geprüft
measured_lines: Die gezeigten Beispiele, deren Zeilenabdeckung gemessen wurde, umfassen {total}, davon {ran} ausgeführt.
others_are_marked: Die übrigen sind auf ihren Seiten markiert.
mistakes_caught: Um zu belegen, dass die Prüfungen fehlschlagen können, wurden die Beispiele auch fehlerhaft ausgeführt ({mistake_count}), was die Prüfungen erkannten.
levels: Stufen
level: Stufe
the_example: Das Beispiel…
code_blocks: Codeblöcke
level_only_shown: nur gezeigt
meaning_only_shown: ist in einer Sprache geschrieben, die diese Website nicht prüft
only_shown: Code, der nur gezeigt wird
only_shown_reason: "Ohne jede Prüfung, weil diese Website die jeweilige Sprache nicht prüft: {block_count}."
code_language: Sprache
drifted: Übersetzungen mit abweichendem Code
drifted_reason: Der Code auf diesen Seiten weicht von dem der Originale ab, und zwar nicht nur in Kommentaren und Zeichenketten.
translation: Übersetzung
original: Original
vector_sets: Vektorsätze
api_operations: API-Operationen
operations_called: "{name} hat {operation_count}; die Beispiele rufen {called} davon auf."
operations_not_called: "{uncalled_count}, die kein Beispiel aufruft"
vector_sets_introduction: Jeder Satz enthält Eingaben mit ihren bekannten Ergebnissen. Ein Häkchen führt zu einem Beispiel, das ihn besteht.
vector_set: Satz
cases: Fälle
sources: Quellen
passes: Bestanden
no_example: Kein Beispiel
level_vectors: Vektoren
meaning_vectors: lieferte für jeden Testvektor eines Satzes das richtige Ergebnis
level_output: Ausgabe
meaning_output: lief und lieferte die erwartete Ausgabe oder Antwort
level_ran: ausgeführt
meaning_ran: lief ohne Fehler durch
level_failure: Fehlschlag
meaning_failure: schlägt absichtlich fehl, so wie es seine Seite angibt
level_used: verwendet
meaning_used: ist eine Datei, die ein späterer Befehl gelesen hat
level_compiled: kompiliert
meaning_compiled: lässt sich kompilieren, wurde aber nicht ausgeführt
level_syntax: Syntax
meaning_syntax: hat eine gültige Syntax, wurde aber nicht ausgeführt
level_unchecked: ungeprüft
meaning_unchecked: wurde übersprungen

deprecated: Veraltet
authentication: "Authentifizierung: {credentials}."
path_parameters: Pfadparameter
query_parameters: Query-Parameter
headers: Header
cookies: Cookies
request_body: Anfrage-Body
required: Erforderlich
responses: Antworten
always: Immer
one_of: Einer der Werte
see: Siehe
base_url: Basis-URL
one_of_these: "Eine dieser Alternativen:"
is_webhook: "Dies ist ein Webhook: Die API sendet diese Anfrage an Ihren Server."
no_example_succeeds: Kein Beispiel auf dieser Website zeigt einen erfolgreichen Aufruf dieser Operation.
example_from: Aus
more_examples: "Weitere Beispiele:"
is_deprecated: "(veraltet)"

alternative_one: "{count} Alternative"
alternative_other: "{count} Alternativen"
code_block_one: "{count} Codeblock"
code_block_other: "{count} Codeblöcke"
example_one: "{count} Beispiel"
example_other: "{count} Beispiele"
field_one: "{count} Feld"
field_other: "{count} Felder"
file_one: "{count} Datei"
file_other: "{count} Dateien"
line_one: "{count} Zeile"
line_other: "{count} Zeilen"
mistake_one: "{count} Fehler"
mistake_other: "{count} Fehler"
operation_one: "{count} Operation"
operation_other: "{count} Operationen"
other_tab_one: "{count} anderer Tab"
other_tab_other: "{count} andere Tabs"
result_one: "{count} Ergebnis"
result_other: "{count} Ergebnisse"
statement_one: "{count} Anweisung"
statement_other: "{count} Anweisungen"
test_vector_one: "{count} Testvektor"
test_vector_other: "{count} Testvektoren"
line_numbers_one: Zeile {numbers}
line_numbers_other: Zeilen {numbers}

phrases:
  "More": Mehr
  "docgen is still working on it": docgen arbeitet noch daran
  "it has no code": es enthält keinen Code
  "it shows no command": es zeigt keinen Befehl
  "not Swift": kein Swift
  "doctest is told to skip all of it": doctest ist angewiesen, alles zu überspringen
  "it has to run, but is no complete program": es muss ausgeführt werden, ist aber kein vollständiges Programm
  "it builds on code that cannot run": es baut auf Code auf, der nicht ausführbar ist
  "its last response may not have been recorded": die letzte Antwort wurde möglicherweise nicht aufgezeichnet
  "none of its tests ran": keiner seiner Tests wurde ausgeführt
  "the example that it changes is skipped": das Beispiel, das es ändert, wird übersprungen
  "it shows only a part of its code": es zeigt nur einen Teil seines Codes
  "it leaves out some of its code": es lässt einen Teil seines Codes aus
  "it is part of a Package.swift": es ist Teil einer Package.swift
  "it shows declarations without their bodies": es zeigt Deklarationen ohne ihren Rumpf
  "it repeats declarations of the package": es wiederholt Deklarationen des Pakets
  "it has a placeholder": es enthält einen Platzhalter
  "its declaration is under an #if that is false here": "seine Deklaration steht unter einem #if, das hier nicht zutrifft"
  "it is a whole program, and states no result": es ist ein ganzes Programm und gibt kein Ergebnis an
  "it builds on an example that leaves out some of its code": es baut auf einem Beispiel auf, das einen Teil seines Codes auslässt
  "it shows members without their type": es zeigt Member ohne den Typ, zu dem sie gehören
  "rustdoc tests only the code blocks that are marked 'rust'": rustdoc testet nur die Codeblöcke, die mit 'rust' markiert sind
  "the {} toolchain was missing when this site was built": die Toolchain für {} fehlte, als diese Website erstellt wurde
  "it needs {}, which only Apple's platforms have": es benötigt {}, was es nur auf Apples Plattformen gibt
  "it is not meant for {}": es ist nicht für {} gedacht
  "the example is not run": das Beispiel wird nicht ausgeführt
  "code above it that cannot run may change it": nicht ausführbarer Code darüber könnte es ändern
  "its line never ran": seine Zeile wurde nie ausgeführt
  "its line ran only in a test, or never": seine Zeile wurde nur in einem Test oder nie ausgeführt
  "it differs from run to run": es ändert sich von Ausführung zu Ausführung
  "the program reads the clock": das Programm liest die Uhrzeit
  "it does not match, and may be a loose description": es stimmt nicht überein und ist möglicherweise eine ungefähre Beschreibung
  "nothing was printed there": dort wurde nichts ausgegeben
  "it stands above the code that it may be about": es steht über dem Code, auf den es sich beziehen könnte
  "a task or a thread may print it later": ein Task oder ein Thread könnte es später ausgeben
  "a comment inside a block claims that output first": ein Kommentar in einem Block beansprucht diese Ausgabe zuerst
  "docgen cannot tell which part of the output belongs to it": docgen kann nicht erkennen, welcher Teil der Ausgabe dazugehört
  "it matches only apart from its layout or a remark": es stimmt nur überein, wenn man von der Formatierung oder einer Anmerkung absieht
  "it has only wildcards": es enthält nur Platzhalterzeichen
  "docgen cannot take the value of that statement": docgen kann den Wert dieser Anweisung nicht ermitteln
  "reading the value would change it": das Lesen des Werts würde ihn verändern
  "the value is another kind of thing": der Wert ist von anderer Art
  "the line had several values, and this was none of them": die Zeile hatte mehrere Werte, und dies war keiner davon
