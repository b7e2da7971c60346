# Spanish. Model-written.
language_name: Español

skip_to_content: Saltar al contenido
menu: Menú
search: Buscar
verification: Verificación
outline: En esta página
dark_theme: Tema oscuro
pages: Páginas
earlier_pages: "{count} antes…"
later_pages: "{count} más…"
pages_in_section: Páginas de {title}
breadcrumbs: Ruta de navegación
edit_page: Editar esta página
view_markdown: Ver como Markdown
previous_and_next: Anterior y siguiente
previous: Anterior
next: Siguiente
version: Versión
language: Idioma
old_version: Esta página corresponde a la versión {version}, que es antigua.
go_to_current_version: Ir a la versión {current_version}
untranslated: Esta página aún no está traducida, por lo que se muestra en su idioma original.
other_version: Esta página corresponde a la versión {version}, que no es la actual.

search_site: Buscar en {site.title}
close: Cerrar
results: Resultados
found_one: "{count} resultado"
found_other: "{count} resultados"
found_partly: "{count} con solo algunas de estas palabras"
found_nothing: No se encontró nada para «{query}»
search_failed: No se pudo cargar el índice de búsqueda.
copied: Copiado
copy_refused: El navegador no permitió copiar

not_found_title: Página no encontrada
not_found: No hay nada en esta dirección. Puede que la página se haya movido; pruebe a buscarla.
go_to_front_page: Ir a la página de inicio
moved: "Esta página se ha movido a:"

link_to_section: Enlace a esta sección
note: Nota
tip: Consejo
important: Importante
warning: Advertencia
caution: Precaución
details: Detalles
task_done: Hecho
task_open: Pendiente
footnote: Nota al pie {number}
footnotes: Notas al pie
back_to_reference: Volver a la referencia {number}
numbered_tab: Pestaña {number}

copy_file: Copiar todo el archivo, con este cambio
copy_code: Copiar el código
wrong_change: "Incorrecto: no haga este cambio"
wrong_code: "Incorrecto: no use este código"
not_checked_because: "Sin comprobar: {reason}"
not_checked: Sin comprobar
unfold: Mostrar todo ({line_count})
fold: Mostrar menos
response: Respuesta
output: Salida
output_checked: comprobada
output_wildcards: "[..] y ... marcan texto que puede cambiar"
output_varies: "Estos valores cambian en cada ejecución: {varied}"
output_parsed: solo se comprobó la sintaxis
output_described: solo se cotejó con la descripción de la API
output_not_checked: sin comprobar

new_file: Archivo nuevo
change_file: Modifique este archivo
replace_file: Reemplace este archivo
leave_running: Deje esto en ejecución en otra terminal
download: Descargar
finished_project: El proyecto terminado
files_were_checked: Estos son los archivos con los que se comprobó esta página.
hidden_files_left_out: La comprobación también usó archivos ocultos, que no se incluyen.
download_archive: Descargar {name}.zip
files_in_folder: "{file_count} en `{name}/`"
readme_files: Estos son los archivos de esta guía, tal como quedan tras el último paso.
readme_files_at: Estos son los archivos de la guía publicada en {url}, tal como quedan tras el último paso.
readme_commands: Ejecute los siguientes comandos en esta carpeta, en orden.
readme_other_terminal: "Abra otra terminal y deje esto en ejecución allí:"
readme_first_terminal: "Continúe en la primera terminal:"

passes_vectors: Supera {vector_count}
requests_get_hidden: Cada solicitud recibe la respuesta esperada, que no se muestra
requests_get_shown: Cada solicitud recibe la respuesta mostrada
request_gets_hidden: Esta solicitud recibe la respuesta esperada, que no se muestra
request_gets_shown: Esta solicitud recibe la respuesta mostrada
prints_hidden: Salida comprobada, pero no se muestra aquí
starts_and_prints: Se inicia, imprime la salida mostrada y sigue en ejecución
runs_and_prints: Se ejecuta e imprime la salida mostrada
wildcards_not_compared: El texto en [..] o ... no se comparó
requests_sent: Estas solicitudes se enviaron, pero no todas las respuestas se compararon
request_gets_status: Esta solicitud recibe el estado {status}, pero su respuesta no se comparó
request_succeeds: Esta solicitud tiene éxito, pero su respuesta no se comparó
keeps_running: Se inicia y sigue en ejecución
runs_with_status: Se ejecuta y recibe el estado {status}
runs: Se ejecuta sin errores
is_read: Lo lee un comando posterior
some_comments_checked: Se comprobaron algunos resultados de sus comentarios
comments_checked: Se comprobaron los resultados de sus comentarios
fails_as_announced: Falla con un error, como indica su comentario
never_called: Se define sin errores, pero nunca se llama
not_seen_to_run: Se define sin errores, pero no se observó su ejecución
is_caught: Una prueba detecta este error
fails_vectors: Falla en {miss_count} de {vector_count}, a propósito
fails_to_compile: No compila, a propósito
fails_when_run: Falla al ejecutarse, a propósito
request_described: Se cotejó con la descripción de la API; no se envió nada
compiles: Compila, pero no se ejecutó
request_parsed: Solo se comprobó su sintaxis; no se envió
parses: Solo se comprobó su sintaxis
known_failure: "Fallo conocido: este ejemplo no supera su comprobación"
fails: Este ejemplo falla
code_left_out: "#if excluyó {left_out}"

lines_ran: se ejecutó un total de {ran} de {total}
assumes: presupone {assumed}
results_not_checked: "{unchecked} sin comprobar"
has_hidden_code: incluye código oculto
stand_in_answered: respondió un servicio de prueba local
traffic_not_checked: no se comprobó todo su tráfico
lines_not_measured: cobertura de líneas sin medir
statements_skipped: omite {skipped_statements}
assertions_off: aserciones desactivadas ({assertions_off})

results_checked: comprobación de {checked}
tests_catch: sus pruebas detectan {mistake_count}
tested_by_calling: probado llamando a `{call}`
same_as_first_tab: envía lo mismo que la primera pestaña
same_as_tabs: envía lo mismo que {same_tabs}
fits_description: se ajusta a la descripción de la API
reference_links: "Referencia:"

how_requests_described: Antes de publicar esta página, cada una de estas solicitudes y respuestas se comparó con la descripción OpenAPI de la API. No se envió nada a ningún servidor.
how_requests_sent: Antes de publicar esta página, estas solicitudes se enviaron en orden. Cada respuesta que se muestra coincidió con la real.
how_other_statuses_but_last: Las demás tuvieron un estado inferior a 400, salvo la última, que tuvo {status}.
how_other_statuses: Las demás tuvieron un estado inferior a 400.
how_request_matched: Antes de publicar esta página, se envió esta solicitud. La respuesta tuvo el estado, los encabezados y el cuerpo esperados. Puede que tuviera más encabezados.
how_request_got_status: Antes de publicar esta página, se envió esta solicitud, que recibió el estado {status}. La respuesta no se comparó con una conocida.
how_request_succeeded: Antes de publicar esta página, se envió esta solicitud, que recibió un estado inferior a 400. La respuesta no se comparó con una conocida.
how_request_described: Antes de publicar esta página, esta solicitud, junto con cualquier respuesta que se muestre, se comparó con la descripción OpenAPI de la API. No se envió a ningún servidor.
how_request_parsed: Antes de publicar esta página, este texto se analizó como HTTP. No se envió a ningún servidor.
how_session_ran: Antes de publicar esta página, estos comandos se ejecutaron después de los anteriores de la página. Donde se muestra una salida, esta coincidió. Todos los demás comandos terminaron con éxito.
how_kept_running: El último seguía en ejecución cuando la página dejó de necesitarlo, y puede que imprimiera más.
how_doctest_skipped: La página indica a doctest que omita {skipped_statements}.
how_vectors: Antes de publicar esta página, el código se ejecutó y `{vectors.call}` dio el valor esperado de `{vectors.field}` en todos los casos del conjunto de vectores `{vectors.set}`.
how_wrong: Antes de publicar esta página, el código se ejecutó y `{vectors.call}` no dio el valor de `{vectors.field}` que espera el conjunto de vectores `{vectors.set}`.
how_output: Antes de publicar esta página, el código se ejecutó y lo que imprimió coincidió con la salida esperada.
how_ran: Antes de publicar esta página, el código se ejecutó y terminó sin errores. Sus resultados no se compararon con otros conocidos.
how_some_comments: Antes de publicar esta página, el código se ejecutó y dio algunos de los resultados que indican sus comentarios.
how_comments: Antes de publicar esta página, el código se ejecutó y dio los resultados que indican sus comentarios.
how_announced_error: Antes de publicar esta página, el código falló al compilar, o terminó de forma anómala, en la sentencia donde lo indica su comentario. El texto del error no se comparó.
how_never_called: Antes de publicar esta página, el código se cargó sin errores, pero docgen no observó que se ejecutara ninguna parte de él.
how_caught: Antes de publicar esta página, el código se modificó como muestra este diff. Siguió compilando y luego falló en una comprobación que el código sin modificar supera.
how_compile_fail_with: Antes de publicar esta página, el código falló al compilar, con un error que contiene `{failure_text}`.
how_compile_fail: Antes de publicar esta página, el código falló al compilar.
how_should_fail_with: Antes de publicar esta página, el código se ejecutó y falló, con un error que contiene `{failure_text}`.
how_should_fail: Antes de publicar esta página, el código se ejecutó y falló.
how_used: Antes de publicar esta página, el código se guardó en este archivo. Un comando posterior de esta página leyó el archivo y superó su comprobación.
how_used_unproven: Eso no demuestra qué parte del archivo necesitó.
how_compiled: Antes de publicar esta página, el código se compiló. No se ejecutó.
how_syntax: Antes de publicar esta página, se comprobó si el código tenía errores de sintaxis. No se compiló ni se ejecutó.
how_hidden_code: Parte del código que se comprobó no se muestra en esta página.
how_assumed: El ejemplo presupone {assumed}, que su programa no define. El código circundante se comprobó hasta donde fue posible.
how_comments_unchecked: "No fue posible comprobar {comments.unchecked} de los resultados de sus comentarios: {comments.reasons}."
how_stand_in: No se envió nada a {hosts}. En su lugar respondió un servicio que este sitio inicia en su propia máquina.
how_fit_description: Cada respuesta, y cada solicitud que el servicio aceptó, se ajustó a la descripción OpenAPI de la API.
how_same_requests: Sus solicitudes tuvieron el mismo método, ruta, consulta, cuerpo y credenciales que las de la primera pestaña, salvo los valores que se generan de nuevo cada vez.
how_samples: El código muestra un valor ficticio de una respuesta anterior de esta página. En su lugar se envió el valor real, así que use el suyo.
how_traffic_unchecked: Algunas de sus solicitudes o respuestas no se pudieron registrar o leer, por lo que no se comprobaron.
how_varied: La página muestra valores ficticios para {varied}, porque los reales cambian en cada ejecución. Cada valor real estaba presente, no estaba vacío y tenía el mismo tipo.
how_left_out: "El código en gris ({left_out_lines}) no se compiló ni se ejecutó: `#if` no lo eligió en la máquina que comprobó esta página."
how_not_run: Una barra punteada marca el código ({lines.not_run}) que nunca se ejecutó, ni aquí ni en ningún ejemplo que use este. Un error ahí pasaría inadvertido.
how_mistakes: "Para demostrar que sus pruebas pueden fallar, el código también se ejecutó tras introducir {mistake_count} a propósito. Las pruebas detectaron:"
how_standard_error: También escribió en la salida de error estándar. Ese texto no se comprobó.
how_unwatched: No se midió su cobertura de líneas, por lo que docgen no puede confirmar que las respuestas procedan de las funciones mostradas.
how_assertions_off: Se ejecutó con `{assertions_off}`, por lo que una aserción fallida no lo habría detenido.
how_needs_service: Necesita un servicio. Para ejecutarlo por su cuenta, asigne a `{services}` la dirección de ese servicio, sin barra final.
how_had_service: Durante la comprobación había un servicio de prueba en ejecución, con su dirección en `{other_services}`. El código mostrado no menciona esa variable, pero puede que la lea código que no se muestra.
builds_on: Se basa en {use_count}.
put_before: Coloque ese código antes de este para obtener el programa completo.
only_last_listed: Solo se enumeran los últimos.
copy_program: Copiar el programa completo

hidden_example: Un ejemplo oculto
in_page: en {page}
untitled_mistake: Un error sin título
case: Caso
expected: Esperado
actual: Obtenido
but_gave: pero dio
more_cases: Y {more_cases} más.
empty: "(vacío)"
stops_at_line: "Se detiene con un error en su línea {number}:"
stops: Se detiene con un error.
changed_code: Código modificado
caught_by: Detectado por
what_goes_wrong: Qué sale mal
ends_early: Termina antes de completar su trabajo.
stops_failing: Debe fallar, y ya no falla de esa manera.
no_longer_prints: Ya no imprime
prints_something_else: Imprime otra cosa.
gives_wrong_answer: Da una respuesta incorrecta para el vector de prueba

examples_by_level: "Ejemplos por nivel:"
nothing_checked: "No se comprobó ningún código de este sitio: no tiene ejemplos en ningún lenguaje activado."
date: Fecha
commit: Commit
with_changes: con cambios sin confirmar
checked_with: Comprobado con
verification_introduction: Este sitio solo se publica cuando ninguno de sus ejemplos falla. Esta página indica cómo se comprobó cada ejemplo.
total_all: en total
total_compared: con el resultado esperado
total_other: con otro tipo de comprobación
total_unchecked: sin comprobar
measured_lines: En los ejemplos que se muestran y cuya cobertura de líneas se midió, se ejecutó un total de {ran} de {total}.
others_are_marked: Las demás están marcadas en sus páginas.
mistakes_caught: Para demostrar que las comprobaciones pueden fallar, los ejemplos también se ejecutaron con {mistake_count}, que las comprobaciones detectaron.
levels: Niveles
level: Nivel
the_example: El ejemplo…
code_blocks: Bloques de código
level_only_shown: solo mostrado
meaning_only_shown: está en un lenguaje que este sitio no comprueba
only_shown: Código que solo se muestra
only_shown_reason: No se comprobó nada en {block_count}, porque este sitio no comprueba los lenguajes correspondientes.
code_language: Lenguaje
drifted: Traducciones cuyo código difiere
drifted_reason: El código de estas páginas difiere del de sus originales en algo más que los comentarios y las cadenas.
translation: Traducción
original: Original
vector_sets: Conjuntos de vectores
api_operations: Operaciones de la API
operations_called: "{name} tiene {operation_count}; los ejemplos llaman a {called}."
operations_not_called: "{uncalled_count} que ningún ejemplo invoca"
vector_sets_introduction: Cada conjunto enumera entradas con sus respuestas conocidas. Una marca de verificación lleva a un ejemplo que lo supera.
vector_set: Conjunto
cases: Casos
sources: Fuentes
passes: Lo supera
no_example: Ningún ejemplo
level_vectors: vectores
meaning_vectors: dio la respuesta correcta para todos los vectores de prueba de un conjunto
level_output: salida
meaning_output: se ejecutó y dio la salida o la respuesta esperada
level_ran: ejecutado
meaning_ran: se ejecutó sin errores
level_failure: fallo
meaning_failure: falla a propósito, de la forma que indica su página
level_used: usado
meaning_used: es un archivo que leyó un comando posterior
level_compiled: compilado
meaning_compiled: compila, pero no se ejecutó
level_syntax: sintaxis
meaning_syntax: tiene una sintaxis válida, pero no se ejecutó
level_unchecked: sin comprobar
meaning_unchecked: se omitió

deprecated: En desuso
authentication: "Autenticación: {credentials}."
path_parameters: Parámetros de ruta
query_parameters: Parámetros de consulta
headers: Encabezados
cookies: Cookies
request_body: Cuerpo de la solicitud
required: Obligatorio
responses: Respuestas
always: Siempre
one_of: Uno de los valores
see: Véase
base_url: URL base
one_of_these: "Una de estas alternativas:"
is_webhook: "Esto es un webhook: la API envía esta solicitud a su servidor."
no_example_succeeds: Ningún ejemplo de este sitio muestra esta operación completándose con éxito.
example_from: De
more_examples: "Más ejemplos:"
is_deprecated: "(en desuso)"

alternative_one: "{count} alternativa"
alternative_other: "{count} alternativas"
code_block_one: "{count} bloque de código"
code_block_other: "{count} bloques de código"
example_one: "{count} ejemplo"
example_other: "{count} ejemplos"
field_one: "{count} campo"
field_other: "{count} campos"
file_one: "{count} archivo"
file_other: "{count} archivos"
line_one: "{count} línea"
line_other: "{count} líneas"
mistake_one: "{count} error"
mistake_other: "{count} errores"
operation_one: "{count} operación"
operation_other: "{count} operaciones"
other_tab_one: "{count} pestaña más"
other_tab_other: "{count} pestañas más"
result_one: "{count} resultado"
result_other: "{count} resultados"
statement_one: "{count} sentencia"
statement_other: "{count} sentencias"
test_vector_one: "{count} vector de prueba"
test_vector_other: "{count} vectores de prueba"
line_numbers_one: línea {numbers}
line_numbers_other: líneas {numbers}

phrases:
  "More": Más
  "docgen is still working on it": docgen aún lo está procesando
  "it has no code": no tiene código
  "it shows no command": no muestra ningún comando
  "not Swift": no es Swift
  "doctest is told to skip all of it": se indica a doctest que lo omita por completo
  "it has to run, but is no complete program": tiene que ejecutarse, pero no es un programa completo
  "it builds on code that cannot run": se basa en código que no se puede ejecutar
  "its last response may not have been recorded": puede que su última respuesta no se haya registrado
  "none of its tests ran": no se ejecutó ninguna de sus pruebas
  "the example that it changes is skipped": se omite el ejemplo que modifica
  "it shows only a part of its code": solo muestra una parte de su código
  "it leaves out some of its code": omite parte de su código
  "it is part of a Package.swift": forma parte de un Package.swift
  "it shows declarations without their bodies": muestra declaraciones sin su cuerpo
  "it repeats declarations of the package": repite declaraciones del paquete
  "it has a placeholder": tiene un marcador de posición
  "its declaration is under an #if that is false here": "su declaración está bajo un #if que aquí es falso"
  "it is a whole program, and states no result": es un programa completo y no indica ningún resultado
  "it builds on an example that leaves out some of its code": se basa en un ejemplo que omite parte de su código
  "it shows members without their type": muestra miembros sin el tipo al que pertenecen
  "rustdoc tests only the code blocks that are marked 'rust'": rustdoc solo prueba los bloques de código marcados como 'rust'
  "the {} toolchain was missing when this site was built": faltaba la cadena de herramientas de {} cuando se generó este sitio
  "it needs {}, which only Apple's platforms have": necesita {}, que solo existe en las plataformas de Apple
  "it is not meant for {}": no está pensado para {}
  "the example is not run": el ejemplo no se ejecuta
  "code above it that cannot run may change it": podría cambiarlo código anterior que no se puede ejecutar
  "its line never ran": su línea nunca se ejecutó
  "its line ran only in a test, or never": su línea solo se ejecutó en una prueba, o nunca
  "it differs from run to run": varía de una ejecución a otra
  "the program reads the clock": el programa consulta el reloj
  "it does not match, and may be a loose description": no coincide, y puede ser una descripción aproximada
  "nothing was printed there": ahí no se imprimió nada
  "it stands above the code that it may be about": está encima del código al que podría referirse
  "a task or a thread may print it later": una tarea o un hilo podría imprimirlo más tarde
  "a comment inside a block claims that output first": un comentario dentro de un bloque reclama antes esa salida
  "docgen cannot tell which part of the output belongs to it": docgen no puede determinar qué parte de la salida le corresponde
  "it matches only apart from its layout or a remark": solo coincide si se ignora su formato o una observación
  "it has only wildcards": solo tiene comodines
  "docgen cannot take the value of that statement": docgen no puede obtener el valor de esa sentencia
  "reading the value would change it": leer el valor lo modificaría
  "the value is another kind of thing": el valor es de otra naturaleza
  "the line had several values, and this was none of them": la línea tuvo varios valores, y este no era ninguno de ellos
