# Japanese. Model-written.
language_name: 日本語

skip_to_content: 本文へスキップ
menu: メニュー
search: 検索
verification: 検証
outline: このページの内容
dark_theme: ダークテーマ
pages: ページ
earlier_pages: 前の {count} 件…
later_pages: ほか {count} 件…
pages_in_section: "{title} のページ"
breadcrumbs: パンくずリスト
edit_page: このページを編集
view_markdown: Markdown で表示
previous_and_next: 前後のページ
previous: 前へ
next: 次へ
version: バージョン
language: 言語
old_version: このページは古いバージョン {version} 向けです。
go_to_current_version: バージョン {current_version} へ移動
untranslated: このページは未翻訳のため、原文のまま表示しています。
other_version: このページはバージョン {version} 向けです。現行バージョンではありません。

search_site: "{site.title} を検索"
close: 閉じる
results: 検索結果
found_one: "{count} 件の結果"
found_other: "{count} 件の結果"
found_partly: "{count}（一部の語句のみ一致）"
found_nothing: "「{query}」は見つかりませんでした"
search_failed: 検索インデックスを読み込めませんでした。
copied: コピーしました
copy_refused: ブラウザーがコピーを拒否しました

not_found_title: ページが見つかりません
not_found: このアドレスにはページがありません。移動した可能性があるため、検索してみてください。
go_to_front_page: トップページへ
moved: このページは次の場所に移動しました：

link_to_section: このセクションへのリンク
note: 注記
tip: ヒント
important: 重要
warning: 警告
caution: 注意
details: 詳細
task_done: 完了
task_open: 未完了
footnote: 脚注 {number}
footnotes: 脚注
back_to_reference: 参照元 {number} に戻る
numbered_tab: タブ {number}

copy_file: この変更を含むファイル全体をコピー
copy_code: コードをコピー
wrong_change: 誤り：この変更は行わないでください
wrong_code: 誤り：このコードは使用しないでください
not_checked_because: 未検証：{reason}
not_checked: 未検証
unfold: 全 {line_count}を表示
fold: 折りたたむ
response: レスポンス
output: 出力
output_checked: 検証済み
output_wildcards: "[..] と ... は変わる可能性のあるテキストを示します"
output_varies: 次の値は実行のたびに変わります：{varied}
output_parsed: 構文のみ検証済み
output_described: API 定義との照合のみ実施
output_not_checked: 未検証

new_file: 新しいファイル
change_file: このファイルを変更
replace_file: このファイルを置き換え
leave_running: 別のターミナルで実行したままにしてください
download: ダウンロード
finished_project: 完成したプロジェクト
files_were_checked: このページの検証に使用したファイルです。
hidden_files_left_out: 検証には非表示のファイルも使用しましたが、それらは含まれていません。
download_archive: "{name}.zip をダウンロード"
files_in_folder: "`{name}/` 内の {file_count}"
readme_files: このレシピの最後の手順を終えた時点のファイルです。
readme_files_at: "{url} にあるレシピの最後の手順を終えた時点のファイルです。"
readme_commands: このフォルダーで、以下のコマンドを順に実行してください。
readme_other_terminal: 別のターミナルを開き、次のコマンドを実行したままにしてください：
readme_first_terminal: 最初のターミナルで続けてください：

passes_vectors: "{vector_count}に合格"
requests_get_hidden: 各リクエストに期待どおりのレスポンス（非表示）が返ります
requests_get_shown: 各リクエストに表示どおりのレスポンスが返ります
request_gets_hidden: このリクエストには期待どおりのレスポンス（非表示）が返ります
request_gets_shown: このリクエストには表示どおりのレスポンスが返ります
prints_hidden: 出力は検証済みですが、ここには表示していません
starts_and_prints: 起動して表示どおりに出力し、動作を続けます
runs_and_prints: 実行すると表示どおりに出力します
wildcards_not_compared: "[..] や ... の部分は比較していません"
requests_sent: これらのリクエストは送信しましたが、比較していないレスポンスがあります
request_gets_status: このリクエストにはステータス {status} が返りますが、レスポンスは比較していません
request_succeeds: このリクエストは成功しますが、レスポンスは比較していません
keeps_running: 起動して動作を続けます
runs_with_status: 実行するとステータス {status} が返ります
runs: エラーなく実行できます
is_read: 後続のコマンドが読み込みます
some_comments_checked: コメント内の結果の一部を検証済み
comments_checked: コメント内の結果を検証済み
fails_as_announced: コメントのとおりエラーで失敗します
never_called: エラーなく定義されますが、一度も呼び出されていません
not_seen_to_run: エラーなく定義されますが、実行は確認できていません
is_caught: この誤りはテストで検出されます
fails_vectors: "{vector_count}のうち {miss_count} 件で意図的に失敗します"
fails_to_compile: 意図的にコンパイルに失敗します
fails_when_run: 意図的に実行時に失敗します
request_described: API 定義と照合済み。何も送信していません
compiles: コンパイルできますが、実行はしていません
request_parsed: 構文のみ検証済み。送信はしていません
parses: 構文のみ検証済み
known_failure: 既知の失敗：この例は検証に合格しません
fails: この例は失敗します
code_left_out: "#if により {left_out}を除外"

lines_ran: "{total}中 {ran} 行を実行"
assumes: "{assumed} があることを前提"
results_not_checked: "{unchecked} 件は未検証"
has_hidden_code: 非表示のコードを含む
stand_in_answered: ローカルのテスト用サービスが応答
traffic_not_checked: 未検証の通信あり
lines_not_measured: 行カバレッジは未計測
statements_skipped: "{skipped_statements}をスキップ"
assertions_off: アサーションは無効（{assertions_off}）

results_checked: "{checked}を検証済み"
tests_catch: テストで {mistake_count}を検出
tested_by_calling: "`{call}` を呼び出してテスト"
same_as_first_tab: 最初のタブと同じ内容を送信
same_as_tabs: "{same_tabs}と同じ内容を送信"
fits_description: API 定義に適合
reference_links: リファレンス：

how_requests_described: このページの公開前に、これらのリクエストとレスポンスをそれぞれ API の OpenAPI 定義と照合しました。サーバーには何も送信していません。
how_requests_sent: このページの公開前に、これらのリクエストを順に送信しました。表示されているレスポンスは、いずれも実際のものと一致しました。
how_other_statuses_but_last: それ以外のステータスは 400 未満でした。ただし、最後のものは {status} でした。
how_other_statuses: それ以外のステータスは 400 未満でした。
how_request_matched: このページの公開前に、このリクエストを送信しました。レスポンスのステータス、ヘッダー、ボディは期待どおりでした。ほかのヘッダーも含まれていた可能性があります。
how_request_got_status: このページの公開前に、このリクエストを送信し、ステータス {status} が返りました。既知のレスポンスとの比較はしていません。
how_request_succeeded: このページの公開前に、このリクエストを送信し、400 未満のステータスが返りました。既知のレスポンスとの比較はしていません。
how_request_described: このページの公開前に、このリクエストと、表示されている場合はそのレスポンスを、API の OpenAPI 定義と照合しました。サーバーには送信していません。
how_request_parsed: このページの公開前に、このテキストを HTTP として構文解析しました。サーバーには送信していません。
how_session_ran: このページの公開前に、ページ内の先行するコマンドに続けて、これらのコマンドを実行しました。出力が表示されているものは、その出力と一致しました。それ以外のコマンドはすべて成功しました。
how_kept_running: 最後のコマンドは、このページで不要になった時点でも実行中だったため、さらに出力した可能性があります。
how_doctest_skipped: このページは、{skipped_statements}をスキップするよう doctest に指示しています。
how_vectors: このページの公開前に、コードを実行しました。`{vectors.call}` は、ベクターセット `{vectors.set}` のすべてのケースで期待どおりの `{vectors.field}` を返しました。
how_wrong: このページの公開前に、コードを実行しました。`{vectors.call}` は、ベクターセット `{vectors.set}` で期待される `{vectors.field}` を返しませんでした。
how_output: このページの公開前に、コードを実行し、その出力は期待される出力と一致しました。
how_ran: このページの公開前に、コードを実行し、エラーなく終了しました。既知の結果との比較はしていません。
how_some_comments: このページの公開前に、コードを実行し、コメントに書かれた結果の一部が得られました。
how_comments: このページの公開前に、コードを実行し、コメントに書かれた結果が得られました。
how_announced_error: このページの公開前に、コードはコメントが示す文でコンパイルに失敗するか、クラッシュしました。エラーの文言は比較していません。
how_never_called: このページの公開前に、コードはエラーなく読み込まれましたが、docgen はどの部分の実行も確認していません。
how_caught: このページの公開前に、この差分のとおりにコードを変更しました。変更後もコンパイルはできましたが、変更前のコードなら合格する検証に失敗しました。
how_compile_fail_with: このページの公開前に、コードは `{failure_text}` を含むエラーでコンパイルに失敗しました。
how_compile_fail: このページの公開前に、コードはコンパイルに失敗しました。
how_should_fail_with: このページの公開前に、コードを実行し、`{failure_text}` を含むエラーで失敗しました。
how_should_fail: このページの公開前に、コードを実行し、失敗しました。
how_used: このページの公開前に、コードをこのファイルに保存しました。このページの後続のコマンドがファイルを読み込み、検証に合格しました。
how_used_unproven: ただし、そのコマンドがファイルのどこまでを必要としたかはわかりません。
how_compiled: このページの公開前に、コードをコンパイルしました。実行はしていません。
how_syntax: このページの公開前に、コードに構文エラーがないか検証しました。コンパイルも実行もしていません。
how_hidden_code: 検証したコードの一部は、このページに表示されていません。
how_assumed: この例は、プログラム内で定義されていない {assumed} があることを前提としています。その周辺のコードは可能な範囲で検証しました。
how_comments_unchecked: コメント内の結果のうち {comments.unchecked} 件は検証できませんでした：{comments.reasons}。
how_stand_in: "{hosts} には何も送信していません。代わりに、このサイトが自身のマシン上で起動するサービスが応答しました。"
how_fit_description: 各レスポンスと、サービスが受け付けた各リクエストは、API の OpenAPI 定義に適合していました。
how_same_requests: リクエストのメソッド、パス、クエリ、ボディ、認証情報は、毎回新しく生成される値を除き、最初のタブのものと同じでした。
how_samples: コードには、このページの前のレスポンスにある架空の値が表示されています。送信したのは実際の値ですので、ご自身の値を使用してください。
how_traffic_unchecked: 一部のリクエストまたはレスポンスは記録または読み取りができなかったため、検証していません。
how_varied: "{varied} の実際の値は実行のたびに異なるため、このページでは架空の値を表示しています。実際の値はいずれも存在し、空ではなく、型も同じでした。"
how_left_out: 灰色のコード（{left_out_lines}）はコンパイルも実行もしていません。このページを検証したマシンでは `#if` で選択されなかったためです。
how_not_run: 点線で示した {lines.not_run}は、ここでも、この例を使うほかの例でも、一度も実行されていません。そこに誤りがあっても検出されません。
how_mistakes: テストが失敗しうることを示すため、{mistake_count}を意図的に加えたコードも実行しました。テストが検出した誤り：
how_standard_error: 標準エラー出力への書き込みもありました。そのテキストは検証していません。
how_unwatched: 行カバレッジを計測していないため、答えが表示されている関数から得られたものかどうかを docgen は確認できません。
how_assertions_off: "`{assertions_off}` を指定して実行したため、アサーションが失敗しても停止しない状態でした。"
how_needs_service: この例にはサービスが必要です。ご自身で実行するには、`{services}` にそのサービスのアドレスを末尾のスラッシュなしで設定してください。
how_had_service: 検証中はテスト用サービスが動作しており、そのアドレスが `{other_services}` に設定されていました。表示されているコードにこの変数は出てきませんが、表示されていないコードが読み取る可能性があります。
builds_on: このコードは {use_count}を前提としています。
put_before: そのコードをこのコードの前に置くと、プログラム全体になります。
only_last_listed: 一覧には最後のいくつかのみを示しています。
copy_program: プログラム全体をコピー

hidden_example: 非表示の例
in_page: "（{page} 内）"
untitled_mistake: タイトルのない誤り
case: ケース
expected: 期待値
actual: 実際の値
but_gave: 実際の結果
more_cases: ほか {more_cases} 件。
empty: "（空）"
stops_at_line: その {number} 行目でエラーにより停止します：
stops: エラーにより停止します。
changed_code: 変更したコード
caught_by: 検出した例
what_goes_wrong: 発生する問題
ends_early: 処理を終える前に終了します。
stops_failing: 失敗するはずですが、想定した形では失敗しなくなります。
no_longer_prints: 次の内容が出力されなくなります：
prints_something_else: 別の内容を出力します。
gives_wrong_answer: 次のテストベクターに誤った答えを返します：

examples_by_level: レベル別の例：
nothing_checked: このサイトのコードは検証されていません。有効になっている言語の例がないためです。
date: 日付
commit: コミット
with_changes: "（未コミットの変更あり）"
checked_with: 検証に使用したツール
verification_introduction: このサイトは、失敗する例が一つもない場合にのみ公開されます。このページでは、各例をどのように検証したかを示します。
total_all: コードブロックの総数
total_compared: 期待どおりの結果
total_other: 別の方法で検証
total_unchecked: 未検証
measured_lines: 表示されていて行カバレッジを計測した例では、{total}中 {ran} 行が実行されました。
others_are_marked: 残りの行は、それぞれのページで印を付けています。
mistakes_caught: 検証が失敗しうることを示すため、{mistake_count}を加えた状態でも例を実行し、その誤りは検証で検出されました。
levels: レベル
level: レベル
the_example: この例は…
code_blocks: コードブロック
level_only_shown: 表示のみ
meaning_only_shown: このサイトが検証しない言語で書かれています
only_shown: 表示のみのコード
only_shown_reason: "{block_count}は、このサイトが検証しない言語で書かれているため、何も検証していません。"
code_language: 言語
drifted: コードが異なる翻訳
drifted_reason: これらのページのコードは、コメントと文字列以外の部分でも原文のコードと異なります。
translation: 翻訳
original: 原文
vector_sets: ベクターセット
api_operations: API オペレーション
operations_called: 例では、{name} の {operation_count}のうち {called} 件を呼び出しています。
operations_not_called: どの例からも呼び出されない {uncalled_count}
vector_sets_introduction: 各セットは、入力とその既知の答えの一覧です。チェックマークから、そのセットに合格する例に移動できます。
vector_set: セット
cases: ケース
sources: 出典
passes: 合格
no_example: 例なし
level_vectors: ベクター
meaning_vectors: セット内のすべてのテストベクターに正しい答えを返しました
level_output: 出力
meaning_output: 実行され、期待どおりの出力またはレスポンスが得られました
level_ran: 実行
meaning_ran: エラーなく実行されました
level_failure: 失敗
meaning_failure: ページの記載どおりに意図的に失敗します
level_used: 使用
meaning_used: 後続のコマンドが読み込んだファイルです
level_compiled: コンパイル
meaning_compiled: コンパイルできますが、実行はしていません
level_syntax: 構文
meaning_syntax: 構文は正しいですが、実行はしていません
level_unchecked: 未検証
meaning_unchecked: スキップされました

deprecated: 非推奨
authentication: 認証：{credentials}。
path_parameters: パスパラメーター
query_parameters: クエリパラメーター
headers: ヘッダー
cookies: Cookie
request_body: リクエストボディ
required: 必須
responses: レスポンス
always: 常に
one_of: 次のいずれか：
see: 参照：
base_url: ベース URL
one_of_these: 次のいずれか：
is_webhook: これは Webhook です。API がこのリクエストをご利用のサーバーに送信します。
no_example_succeeds: このサイトには、このオペレーションの成功を示す例がありません。
example_from: 出典：
more_examples: その他の例：
is_deprecated: "（非推奨）"

alternative_other: "{count} 個の選択肢"
code_block_other: "{count} 個のコードブロック"
example_other: "{count} 件の例"
field_other: "{count} 個のフィールド"
file_other: "{count} 個のファイル"
line_other: "{count} 行"
mistake_other: "{count} 件の誤り"
operation_other: "{count} 件のオペレーション"
other_tab_other: ほかの {count} 個のタブ
result_other: "{count} 件の結果"
statement_other: "{count} 個の文"
test_vector_other: "{count} 件のテストベクター"
line_numbers_other: "{numbers} 行目"

phrases:
  "More": その他
  "docgen is still working on it": docgen がまだ処理中です
  "it has no code": コードがありません
  "it shows no command": コマンドが示されていません
  "not Swift": Swift ではありません
  "doctest is told to skip all of it": すべてスキップするよう doctest に指示されています
  "it has to run, but is no complete program": 実行が必要ですが、完全なプログラムではありません
  "it builds on code that cannot run": 実行できないコードを前提としています
  "its last response may not have been recorded": 最後のレスポンスが記録されていない可能性があります
  "none of its tests ran": テストが一つも実行されませんでした
  "the example that it changes is skipped": 変更対象の例がスキップされています
  "it shows only a part of its code": コードの一部しか示されていません
  "it leaves out some of its code": コードの一部が省略されています
  "it is part of a Package.swift": Package.swift の一部です
  "it shows declarations without their bodies": 本体のない宣言を示しています
  "it repeats declarations of the package": パッケージの宣言を再掲しています
  "it has a placeholder": プレースホルダーが含まれています
  "its declaration is under an #if that is false here": "宣言が、この環境では偽になる #if の中にあります"
  "it is a whole program, and states no result": 完全なプログラムで、結果が記載されていません
  "it builds on an example that leaves out some of its code": コードの一部が省略された例を前提としています
  "it shows members without their type": 所属する型なしでメンバーを示しています
  "rustdoc tests only the code blocks that are marked 'rust'": rustdoc は 'rust' と指定されたコードブロックのみをテストします
  "the {} toolchain was missing when this site was built": このサイトのビルド時に {} ツールチェーンがありませんでした
  "it needs {}, which only Apple's platforms have": Apple のプラットフォームにしかない {} が必要です
  "it is not meant for {}": "{} 向けではありません"
  "the example is not run": この例は実行されません
  "code above it that cannot run may change it": 上にある実行できないコードが結果を変える可能性があります
  "its line never ran": その行は一度も実行されませんでした
  "its line ran only in a test, or never": その行はテスト内でのみ実行されたか、一度も実行されませんでした
  "it differs from run to run": 実行ごとに結果が異なります
  "the program reads the clock": プログラムが時刻を読み取ります
  "it does not match, and may be a loose description": 一致せず、大まかな説明である可能性があります
  "nothing was printed there": その箇所では何も出力されませんでした
  "it stands above the code that it may be about": 対象と思われるコードより上に書かれています
  "a task or a thread may print it later": タスクやスレッドが後で出力する可能性があります
  "a comment inside a block claims that output first": ブロック内のコメントが先にその出力に対応付けられています
  "docgen cannot tell which part of the output belongs to it": 出力のどの部分が対応するのかを docgen が判別できません
  "it matches only apart from its layout or a remark": レイアウトや補足を除いた場合にのみ一致します
  "it has only wildcards": ワイルドカードしかありません
  "docgen cannot take the value of that statement": docgen はその文の値を取得できません
  "reading the value would change it": 値を読み取るとその値が変わってしまいます
  "the value is another kind of thing": 値の種類が異なります
  "the line had several values, and this was none of them": その行は複数の値をとりましたが、そのどれにも該当しませんでした
