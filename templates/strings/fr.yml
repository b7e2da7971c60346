# French. Model-written.
language_name: Français

skip_to_content: Aller au contenu
menu: Menu
search: Rechercher
verification: Vérification
outline: Sur cette page
dark_theme: Thème sombre
pages: Pages
earlier_pages: "{count} avant…"
later_pages: "{count} de plus…"
pages_in_section: Pages de la section {title}
breadcrumbs: Fil d’Ariane
edit_page: Modifier cette page
view_markdown: Afficher en Markdown
previous_and_next: Précédent et suivant
previous: Précédent
next: Suivant
version: Version
language: Langue
old_version: Cette page concerne la version {version}, qui est ancienne.
go_to_current_version: Aller à la version {current_version}
untranslated: Cette page n’est pas encore traduite ; elle est donc affichée dans sa langue d’origine.
other_version: Cette page concerne la version {version}, qui n’est pas la version actuelle.

search_site: Rechercher dans {site.title}
close: Fermer
results: Résultats
found_one: "{count} résultat"
found_other: "{count} résultats"
found_partly: "{count} avec seulement certains de ces mots"
found_nothing: Aucun résultat pour « {query} »
search_failed: Impossible de charger l’index de recherche.
copied: Copié
copy_refused: Le navigateur a refusé la copie

not_found_title: Page introuvable
not_found: "Il n’y a rien à cette adresse. La page a peut-être été déplacée : essayez de la rechercher."
go_to_front_page: Aller à la page d’accueil
moved: "Cette page a été déplacée vers :"

link_to_section: Lien vers cette section
note: Remarque
tip: Astuce
important: Important
warning: Avertissement
caution: Attention
details: Détails
task_done: Fait
task_open: À faire
footnote: Note de bas de page {number}
footnotes: Notes de bas de page
back_to_reference: Retour à l’appel de note {number}
numbered_tab: Onglet {number}

copy_file: Copier tout le fichier, avec cette modification
copy_code: Copier le code
wrong_change: "Incorrect : ne faites pas cette modification"
wrong_code: "Incorrect : n’utilisez pas ce code"
not_checked_because: "Non vérifié : {reason}"
not_checked: Non vérifié
unfold: Tout afficher ({line_count})
fold: Afficher moins
response: Réponse
output: Sortie
output_checked: vérifiée
output_wildcards: "[..] et ... signalent du texte qui peut changer"
output_varies: "Ces valeurs changent à chaque exécution : {varied}"
output_parsed: seule la syntaxe a été vérifiée
output_described: vérifiée uniquement par rapport à la description de l’API
output_not_checked: non vérifiée

new_file: Nouveau fichier
change_file: Modifiez ce fichier
replace_file: Remplacez ce fichier
leave_running: Laissez ceci tourner dans un autre terminal
download: Télécharger
finished_project: Le projet terminé
files_were_checked: Voici les fichiers avec lesquels cette page a été vérifiée.
hidden_files_left_out: La vérification a aussi utilisé des fichiers masqués, qui ne sont pas inclus.
download_archive: Télécharger {name}.zip
files_in_folder: "{file_count} dans `{name}/`"
readme_files: Voici les fichiers de ce tutoriel, tels qu’ils sont après sa dernière étape.
readme_files_at: Voici les fichiers du tutoriel publié à l’adresse {url}, tels qu’ils sont après sa dernière étape.
readme_commands: Exécutez les commandes ci-dessous dans ce dossier, dans l’ordre.
readme_other_terminal: "Ouvrez un autre terminal et laissez-y tourner ceci :"
readme_first_terminal: "Continuez dans le premier terminal :"

passes_vectors: Réussit {vector_count}
requests_get_hidden: Chaque requête reçoit la réponse attendue, qui n’est pas affichée
requests_get_shown: Chaque requête reçoit la réponse affichée
request_gets_hidden: Cette requête reçoit la réponse attendue, qui n’est pas affichée
request_gets_shown: Cette requête reçoit la réponse affichée
prints_hidden: Sortie vérifiée, mais non affichée ici
starts_and_prints: Démarre, produit la sortie affichée et continue de tourner
runs_and_prints: S’exécute et produit la sortie affichée
wildcards_not_compared: Le texte à la place de [..] ou ... n’a pas été comparé
requests_sent: Ces requêtes ont été envoyées, mais les réponses n’ont pas toutes été comparées
request_gets_status: Cette requête reçoit le statut {status}, mais sa réponse n’a pas été comparée
request_succeeds: Cette requête aboutit, mais sa réponse n’a pas été comparée
keeps_running: Démarre et continue de tourner
runs_with_status: S’exécute et reçoit le statut {status}
runs: S’exécute sans erreur
is_read: Lu par une commande ultérieure
some_comments_checked: Certains résultats de ses commentaires ont été vérifiés
comments_checked: Les résultats de ses commentaires ont été vérifiés
fails_as_announced: Échoue avec une erreur, comme l’indique son commentaire
never_called: Défini sans erreur, mais jamais appelé
not_seen_to_run: Défini sans erreur, mais aucune exécution observée
is_caught: Un test détecte cette erreur
fails_vectors: Échoue volontairement pour {miss_count} sur {vector_count}
fails_to_compile: Échoue volontairement à la compilation
fails_when_run: Échoue volontairement à l’exécution
request_described: Vérifié par rapport à la description de l’API ; rien n’a été envoyé
compiles: Compile, mais n’a pas été exécuté
request_parsed: Seule sa syntaxe est vérifiée ; la requête n’a pas été envoyée
parses: Seule sa syntaxe est vérifiée
known_failure: "Échec connu : cet exemple ne passe pas sa vérification"
fails: Cet exemple échoue
code_left_out: "#if a exclu {left_out}"

lines_ran: exécution de {ran} sur {total}
assumes: présuppose {assumed}
results_not_checked: "{unchecked} sans vérification"
has_hidden_code: contient du code masqué
stand_in_answered: un service de test local a répondu
traffic_not_checked: son trafic n’a pas été entièrement vérifié
lines_not_measured: couverture des lignes non mesurée
statements_skipped: ignore {skipped_statements}
assertions_off: assertions désactivées ({assertions_off})

results_checked: vérification de {checked}
tests_catch: ses tests détectent {mistake_count}
tested_by_calling: testé en appelant `{call}`
same_as_first_tab: envoie la même chose que le premier onglet
same_as_tabs: envoie la même chose que {same_tabs}
fits_description: conforme à la description de l’API
reference_links: "Référence :"

how_requests_described: Avant la publication de cette page, chacune de ces requêtes et réponses a été comparée à la description OpenAPI de l’API. Rien n’a été envoyé à un serveur.
how_requests_sent: Avant la publication de cette page, ces requêtes ont été envoyées dans l’ordre. Chaque réponse affichée correspondait à la réponse réelle.
how_other_statuses_but_last: Les autres avaient un statut inférieur à 400, sauf la dernière, dont le statut était {status}.
how_other_statuses: Les autres avaient un statut inférieur à 400.
how_request_matched: Avant la publication de cette page, cette requête a été envoyée. La réponse avait le statut, les en-têtes et le corps attendus. Elle comportait peut-être d’autres en-têtes.
how_request_got_status: Avant la publication de cette page, cette requête a été envoyée et a reçu le statut {status}. La réponse n’a pas été comparée à une réponse connue.
how_request_succeeded: Avant la publication de cette page, cette requête a été envoyée et a reçu un statut inférieur à 400. La réponse n’a pas été comparée à une réponse connue.
how_request_described: Avant la publication de cette page, cette requête, ainsi que toute réponse affichée, a été comparée à la description OpenAPI de l’API. Elle n’a pas été envoyée à un serveur.
how_request_parsed: Avant la publication de cette page, ce texte a été analysé comme du HTTP. Il n’a pas été envoyé à un serveur.
how_session_ran: Avant la publication de cette page, ces commandes ont été exécutées, après celles qui les précèdent sur la page. Lorsqu’une sortie est affichée, elle correspondait. Toutes les autres commandes ont réussi.
how_kept_running: La dernière tournait encore quand la page n’en a plus eu besoin, et a peut-être produit davantage de sortie.
how_doctest_skipped: La page demande à doctest d’ignorer {skipped_statements}.
how_vectors: Avant la publication de cette page, le code a été exécuté et `{vectors.call}` a donné la valeur attendue de `{vectors.field}` pour chaque cas du jeu de vecteurs `{vectors.set}`.
how_wrong: Avant la publication de cette page, le code a été exécuté et `{vectors.call}` n’a pas donné la valeur de `{vectors.field}` attendue par le jeu de vecteurs `{vectors.set}`.
how_output: Avant la publication de cette page, le code a été exécuté et sa sortie correspondait à la sortie attendue.
how_ran: Avant la publication de cette page, le code a été exécuté et s’est terminé sans erreur. Ses résultats n’ont pas été comparés à des résultats connus.
how_some_comments: Avant la publication de cette page, le code a été exécuté et a donné certains des résultats indiqués dans ses commentaires.
how_comments: Avant la publication de cette page, le code a été exécuté et a donné les résultats indiqués dans ses commentaires.
how_announced_error: Avant la publication de cette page, le code a échoué à la compilation, ou a planté, à l’instruction indiquée par son commentaire. Le libellé de l’erreur n’a pas été comparé.
how_never_called: Avant la publication de cette page, le code a été chargé sans erreur, mais docgen n’en a vu aucune partie s’exécuter.
how_caught: Avant la publication de cette page, le code a été modifié comme le montre ce diff. Il compilait toujours, puis a échoué à une vérification que le code non modifié réussit.
how_compile_fail_with: Avant la publication de cette page, le code a échoué à la compilation, avec une erreur contenant `{failure_text}`.
how_compile_fail: Avant la publication de cette page, le code a échoué à la compilation.
how_should_fail_with: Avant la publication de cette page, le code a été exécuté et a échoué, avec une erreur contenant `{failure_text}`.
how_should_fail: Avant la publication de cette page, le code a été exécuté et a échoué.
how_used: Avant la publication de cette page, le code a été enregistré dans ce fichier. Une commande ultérieure de cette page a lu le fichier et a passé sa vérification.
how_used_unproven: Cela ne montre pas quelle part du fichier lui était nécessaire.
how_compiled: Avant la publication de cette page, le code a été compilé. Il n’a pas été exécuté.
how_syntax: Avant la publication de cette page, la syntaxe du code a été vérifiée. Il n’a été ni compilé ni exécuté.
how_hidden_code: Une partie du code vérifié n’est pas affichée sur cette page.
how_assumed: L’exemple présuppose {assumed}, que son programme ne définit pas. Le code qui l’entoure a été vérifié dans la mesure du possible.
how_comments_unchecked: "Il n’a pas été possible de vérifier {comments.unchecked} des résultats de ses commentaires : {comments.reasons}."
how_stand_in: Rien n’a été envoyé à {hosts}. Un service que ce site démarre sur sa propre machine a répondu à la place.
how_fit_description: Chaque réponse, ainsi que chaque requête acceptée par le service, était conforme à la description OpenAPI de l’API.
how_same_requests: Ses requêtes avaient la même méthode, le même chemin, les mêmes paramètres de requête, le même corps et les mêmes identifiants que celles du premier onglet, hormis les éventuelles valeurs générées à chaque fois.
how_samples: Le code affiche une valeur fictive issue d’une réponse précédente de cette page. La valeur réelle a été envoyée à sa place ; utilisez donc la vôtre.
how_traffic_unchecked: Certaines de ses requêtes ou réponses n’ont pas pu être enregistrées ou lues ; elles n’ont donc pas été vérifiées.
how_varied: La page affiche des valeurs fictives pour {varied}, car les valeurs réelles changent à chaque exécution. Chaque valeur réelle était présente, non vide et du même type.
how_left_out: "Le code en gris ({left_out_lines}) n’a été ni compilé ni exécuté : `#if` ne l’a pas retenu sur la machine qui a vérifié cette page."
how_not_run: Une barre en pointillé signale le code ({lines.not_run}) qui n’a jamais été exécuté, ni ici ni dans un exemple qui utilise celui-ci. Une erreur à cet endroit passerait inaperçue.
how_mistakes: "Pour prouver que ses tests peuvent échouer, le code a aussi été exécuté après l’ajout volontaire de {mistake_count}. Les tests ont détecté :"
how_standard_error: Le code a aussi écrit sur la sortie d’erreur standard. Ce texte n’a pas été vérifié.
how_unwatched: La couverture de ses lignes n’a pas été mesurée ; docgen ne peut donc pas confirmer que les réponses proviennent des fonctions affichées.
how_assertions_off: Le code a été exécuté avec `{assertions_off}` ; une assertion en échec ne l’aurait donc pas arrêté.
how_needs_service: Le code a besoin d’un service. Pour l’exécuter vous-même, affectez à `{services}` l’adresse de ce service, sans barre oblique finale.
how_had_service: Un service de test tournait pendant la vérification, avec son adresse dans `{other_services}`. Le code affiché ne mentionne pas cette variable, mais du code non affiché peut la lire.
builds_on: Ce code s’appuie sur {use_count}.
put_before: Placez ce code-là avant celui-ci pour obtenir le programme complet.
only_last_listed: Seuls les derniers sont listés.
copy_program: Copier le programme complet

hidden_example: Un exemple masqué
in_page: dans {page}
untitled_mistake: Une erreur sans titre
case: Cas
expected: Attendu
actual: Obtenu
but_gave: mais a donné
more_cases: Et {more_cases} de plus.
empty: "(vide)"
stops_at_line: "Il s’arrête avec une erreur à sa ligne {number} :"
stops: Il s’arrête avec une erreur.
changed_code: Code modifié
caught_by: Détectée par
what_goes_wrong: Ce qui ne va pas
ends_early: Il se termine avant d’avoir fini son travail.
stops_failing: Il est censé échouer, et n’échoue plus de cette façon.
no_longer_prints: Il n’affiche plus
prints_something_else: Il affiche autre chose.
gives_wrong_answer: Il donne une mauvaise réponse pour le vecteur de test

examples_by_level: "Exemples par niveau :"
nothing_checked: "Aucun code de ce site n’a été vérifié : il ne contient aucun exemple dans un langage activé."
date: Date
commit: Commit
with_changes: avec des modifications non commitées
checked_with: Vérifié avec
verification_introduction: Ce site n’est publié que si aucun de ses exemples n’échoue. Cette page indique comment chaque exemple a été vérifié.
total_all: au total
total_compared: avec le résultat attendu
total_other: avec un autre type de vérification
total_unchecked: sans vérification
measured_lines: Dans les exemples affichés dont la couverture des lignes a été mesurée, l’exécution a couvert {ran} sur {total}.
others_are_marked: Les autres sont signalées sur leurs pages.
mistakes_caught: Pour prouver que les vérifications peuvent échouer, les exemples ont aussi été exécutés avec {mistake_count}, ce que les vérifications ont détecté.
levels: Niveaux
level: Niveau
the_example: L’exemple…
code_blocks: Blocs de code
level_only_shown: seulement affiché
meaning_only_shown: est dans un langage que ce site ne vérifie pas
only_shown: Code seulement affiché
only_shown_reason: Rien n’a été vérifié dans {block_count}, car ce site ne vérifie pas les langages concernés.
code_language: Langage
drifted: Traductions dont le code diffère
drifted_reason: Le code de ces pages diffère de celui des originaux au-delà des commentaires et des chaînes de caractères.
translation: Traduction
original: Original
vector_sets: Jeux de vecteurs
api_operations: Opérations de l’API
operations_called: "{name} compte {operation_count} ; les exemples en appellent {called}."
operations_not_called: "{uncalled_count} qu’aucun exemple n’appelle"
vector_sets_introduction: Chaque jeu liste des entrées avec leurs réponses connues. Une coche mène à un exemple qui le réussit.
vector_set: Jeu
cases: Cas
sources: Sources
passes: Réussi
no_example: Aucun exemple
level_vectors: vecteurs
meaning_vectors: a donné la bonne réponse pour chaque vecteur de test d’un jeu
level_output: sortie
meaning_output: a été exécuté et a donné la sortie ou la réponse attendue
level_ran: exécuté
meaning_ran: s’est exécuté sans erreur
level_failure: échec
meaning_failure: échoue volontairement, de la façon indiquée sur sa page
level_used: utilisé
meaning_used: est un fichier qu’une commande ultérieure a lu
level_compiled: compilé
meaning_compiled: compile, mais n’a pas été exécuté
level_syntax: syntaxe
meaning_syntax: a une syntaxe valide, mais n’a pas été exécuté
level_unchecked: non vérifié
meaning_unchecked: a été ignoré

deprecated: Obsolète
authentication: "Authentification : {credentials}."
path_parameters: Paramètres de chemin
query_parameters: Paramètres de requête
headers: En-têtes
cookies: Cookies
request_body: Corps de la requête
required: Obligatoire
responses: Réponses
always: Toujours
one_of: L’une des valeurs
see: Voir
base_url: URL de base
one_of_these: "L’une de ces possibilités :"
is_webhook: "Ceci est un webhook : l’API envoie cette requête à votre serveur."
no_example_succeeds: Aucun exemple de ce site ne montre cette opération aboutir.
example_from: "Source :"
more_examples: "Autres exemples :"
is_deprecated: "(obsolète)"

alternative_one: "{count} possibilité"
alternative_other: "{count} possibilités"
code_block_one: "{count} bloc de code"
code_block_other: "{count} blocs de code"
example_one: "{count} exemple"
example_other: "{count} exemples"
field_one: "{count} champ"
field_other: "{count} champs"
file_one: "{count} fichier"
file_other: "{count} fichiers"
line_one: "{count} ligne"
line_other: "{count} lignes"
mistake_one: "{count} erreur"
mistake_other: "{count} erreurs"
operation_one: "{count} opération"
operation_other: "{count} opérations"
other_tab_one: "{count} autre onglet"
other_tab_other: "{count} autres onglets"
result_one: "{count} résultat"
result_other: "{count} résultats"
statement_one: "{count} instruction"
statement_other: "{count} instructions"
test_vector_one: "{count} vecteur de test"
test_vector_other: "{count} vecteurs de test"
line_numbers_one: ligne {numbers}
line_numbers_other: lignes {numbers}

phrases:
  "More": Plus
  "docgen is still working on it": docgen y travaille encore
  "it has no code": il ne contient pas de code
  "it shows no command": il ne montre aucune commande
  "not Swift": ce n’est pas du Swift
  "doctest is told to skip all of it": doctest a pour consigne de l’ignorer entièrement
  "it has to run, but is no complete program": il doit être exécuté, mais n’est pas un programme complet
  "it builds on code that cannot run": il s’appuie sur du code qui ne peut pas être exécuté
  "its last response may not have been recorded": sa dernière réponse n’a peut-être pas été enregistrée
  "none of its tests ran": aucun de ses tests n’a été exécuté
  "the example that it changes is skipped": l’exemple qu’il modifie est ignoré
  "it shows only a part of its code": il ne montre qu’une partie de son code
  "it leaves out some of its code": il omet une partie de son code
  "it is part of a Package.swift": il fait partie d’un Package.swift
  "it shows declarations without their bodies": il montre des déclarations sans leur corps
  "it repeats declarations of the package": il répète des déclarations du paquet
  "it has a placeholder": il contient un espace réservé
  "its declaration is under an #if that is false here": "sa déclaration est sous un #if qui est faux ici"
  "it is a whole program, and states no result": c’est un programme complet, qui n’indique aucun résultat
  "it builds on an example that leaves out some of its code": il s’appuie sur un exemple qui omet une partie de son code
  "it shows members without their type": il montre des membres sans le type auquel ils appartiennent
  "rustdoc tests only the code blocks that are marked 'rust'": rustdoc ne teste que les blocs de code marqués 'rust'
  "the {} toolchain was missing when this site was built": la chaîne d’outils {} était absente lors de la génération de ce site
  "it needs {}, which only Apple's platforms have": il nécessite {}, qui n’existe que sur les plateformes d’Apple
  "it is not meant for {}": il n’est pas prévu pour {}
  "the example is not run": l’exemple n’est pas exécuté
  "code above it that cannot run may change it": du code situé plus haut, qui ne peut pas être exécuté, pourrait le modifier
  "its line never ran": sa ligne n’a jamais été exécutée
  "its line ran only in a test, or never": sa ligne n’a été exécutée que dans un test, ou jamais
  "it differs from run to run": il varie d’une exécution à l’autre
  "the program reads the clock": le programme lit l’horloge
  "it does not match, and may be a loose description": il ne correspond pas, et n’est peut-être qu’une description approximative
  "nothing was printed there": rien n’a été affiché à cet endroit
  "it stands above the code that it may be about": il se trouve au-dessus du code auquel il pourrait se rapporter
  "a task or a thread may print it later": une tâche ou un thread pourrait l’afficher plus tard
  "a comment inside a block claims that output first": un commentaire à l’intérieur d’un bloc revendique cette sortie en premier
  "docgen cannot tell which part of the output belongs to it": docgen ne peut pas déterminer quelle partie de la sortie lui correspond
  "it matches only apart from its layout or a remark": il ne correspond qu’en ignorant sa mise en forme ou une remarque
  "it has only wildcards": il ne contient que des jokers
  "docgen cannot take the value of that statement": docgen ne peut pas obtenir la valeur de cette instruction
  "reading the value would change it": lire la valeur la modifierait
  "the value is another kind of thing": la valeur est d’une autre nature
  "the line had several values, and this was none of them": la ligne a eu plusieurs valeurs, et celle-ci n’en faisait pas partie
