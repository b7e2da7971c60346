# Simplified Chinese. Model-written.
language_name: 中文

skip_to_content: 跳到正文
menu: 菜单
search: 搜索
verification: 验证
outline: 本页内容
dark_theme: 深色主题
pages: 页面
earlier_pages: 前面还有 {count} 页…
later_pages: 还有 {count} 页…
pages_in_section: "{title} 中的页面"
breadcrumbs: 面包屑导航
edit_page: 编辑此页
view_markdown: 以 Markdown 格式查看
previous_and_next: 上一页和下一页
previous: 上一页
next: 下一页
version: 版本
language: 语言
old_version: 本页适用于旧版本 {version}。
go_to_current_version: 前往版本 {current_version}
untranslated: 本页尚未翻译，因此以原文显示。
other_version: 本页适用于版本 {version}，该版本不是当前版本。

search_site: 搜索 {site.title}
close: 关闭
results: 搜索结果
found_one: "{count} 条结果"
found_other: "{count} 条结果"
found_partly: "{count}（仅包含部分关键词）"
found_nothing: 未找到与“{query}”相关的内容
search_failed: 无法加载搜索索引。
copied: 已复制
copy_refused: 浏览器拒绝了复制操作

not_found_title: 页面未找到
not_found: 此地址没有内容。页面可能已移动，请尝试搜索。
go_to_front_page: 前往首页
moved: 本页已移至：

link_to_section: 本节链接
note: 注意
tip: 提示
important: 重要
warning: 警告
caution: 小心
details: 详情
task_done: 已完成
task_open: 待办
footnote: 脚注 {number}
footnotes: 脚注
back_to_reference: 返回引用 {number}
numbered_tab: 标签页 {number}

copy_file: 复制包含此更改的整个文件
copy_code: 复制代码
wrong_change: 错误：请勿进行此更改
wrong_code: 错误：请勿使用此代码
not_checked_because: 未检查：{reason}
not_checked: 未检查
unfold: 显示全部 {line_count}
fold: 收起
response: 响应
output: 输出
output_checked: 已检查
output_wildcards: "[..] 和 ... 表示可能变化的文本"
output_varies: 以下值每次运行都会变化：{varied}
output_parsed: 仅检查了语法
output_described: 仅对照 API 描述进行了检查
output_not_checked: 未检查

new_file: 新建文件
change_file: 修改此文件
replace_file: 替换此文件
leave_running: 在另一个终端中保持运行
download: 下载
finished_project: 完成后的项目
files_were_checked: 这些是检查本页时所用的文件。
hidden_files_left_out: 检查时还用到了隐藏的文件，它们不包含在内。
download_archive: 下载 {name}.zip
files_in_folder: "`{name}/` 中的 {file_count}"
readme_files: 这些是本教程完成最后一步后的文件。
readme_files_at: 这些是位于 {url} 的教程完成最后一步后的文件。
readme_commands: 请在此文件夹中按顺序运行以下命令。
readme_other_terminal: 打开另一个终端，并让以下命令在其中保持运行：
readme_first_terminal: 回到第一个终端继续：

passes_vectors: 通过 {vector_count}
requests_get_hidden: 每个请求都得到预期的响应（未显示）
requests_get_shown: 每个请求都得到所示的响应
request_gets_hidden: 此请求得到预期的响应（未显示）
request_gets_shown: 此请求得到所示的响应
prints_hidden: 输出已检查，但未在此显示
starts_and_prints: 可启动，打印所示输出并持续运行
runs_and_prints: 可运行并打印所示输出
wildcards_not_compared: "[..] 或 ... 处的文本未作比较"
requests_sent: 这些请求已发送，但并非每个响应都作了比较
request_gets_status: 此请求得到状态码 {status}，但其响应未作比较
request_succeeds: 此请求成功，但其响应未作比较
keeps_running: 可启动并持续运行
runs_with_status: 可运行，并得到状态码 {status}
runs: 运行时未报错
is_read: 由后续命令读取
some_comments_checked: 已检查注释中的部分结果
comments_checked: 已检查注释中的结果
fails_as_announced: 如注释所述，会报错失败
never_called: 定义时未报错，但从未被调用
not_seen_to_run: 定义时未报错，但未观察到其运行
is_caught: 有测试能发现此错误
fails_vectors: "{vector_count}中有 {miss_count} 个未通过，属有意为之"
fails_to_compile: 编译失败，属有意为之
fails_when_run: 运行失败，属有意为之
request_described: 已对照 API 描述检查；未发送任何内容
compiles: 可编译，但未运行
request_parsed: 仅检查了语法；未发送
parses: 仅检查了语法
known_failure: 已知失败：此示例未通过检查
fails: 此示例失败
code_left_out: "#if 排除了 {left_out}"

lines_ran: "{total}中运行了 {ran} 行"
assumes: 假定存在 {assumed}
results_not_checked: "{unchecked} 个未检查"
has_hidden_code: 包含隐藏代码
stand_in_answered: 由本地测试服务响应
traffic_not_checked: 并非所有流量都经过检查
lines_not_measured: 未测量行覆盖情况
statements_skipped: 跳过了 {skipped_statements}
assertions_off: 断言已关闭（{assertions_off}）

results_checked: 已检查 {checked}
tests_catch: 其测试能发现 {mistake_count}
tested_by_calling: 通过调用 `{call}` 测试
same_as_first_tab: 发送的内容与第一个标签页相同
same_as_tabs: 发送的内容与{same_tabs}相同
fits_description: 符合 API 描述
reference_links: 参考：

how_requests_described: 本页发布前，这些请求和响应均已与该 API 的 OpenAPI 描述作了比较。未向服务器发送任何内容。
how_requests_sent: 本页发布前，这些请求已按顺序发送。所显示的每个响应都与实际响应匹配。
how_other_statuses_but_last: 其余响应的状态码均小于 400，但最后一个除外，其状态码为 {status}。
how_other_statuses: 其余响应的状态码均小于 400。
how_request_matched: 本页发布前，此请求已发送。响应具有预期的状态码、标头和正文，但可能还带有其他标头。
how_request_got_status: 本页发布前，此请求已发送，并得到状态码 {status}。其响应未与已知响应作比较。
how_request_succeeded: 本页发布前，此请求已发送，并得到小于 400 的状态码。其响应未与已知响应作比较。
how_request_described: 本页发布前，此请求及所显示的响应（如有）已与该 API 的 OpenAPI 描述作了比较。请求未发送到服务器。
how_request_parsed: 本页发布前，此文本已按 HTTP 解析，但未发送到服务器。
how_session_ran: 本页发布前，这些命令已在本页前面的命令之后运行。凡显示了输出的，输出均匹配。其他命令均执行成功。
how_kept_running: 最后一条命令在本页不再需要它时仍在运行，可能还打印了更多内容。
how_doctest_skipped: 本页指示 doctest 跳过 {skipped_statements}。
how_vectors: 本页发布前，代码已运行，且对于向量集 `{vectors.set}` 中的每个用例，`{vectors.call}` 都给出了预期的 `{vectors.field}`。
how_wrong: 本页发布前，代码已运行，而 `{vectors.call}` 未给出向量集 `{vectors.set}` 所预期的 `{vectors.field}`。
how_output: 本页发布前，代码已运行，其打印的内容与预期输出匹配。
how_ran: 本页发布前，代码已运行，退出时未报错。其结果未与已知结果作比较。
how_some_comments: 本页发布前，代码已运行，并给出了其注释所述的部分结果。
how_comments: 本页发布前，代码已运行，并给出了其注释所述的结果。
how_announced_error: 本页发布前，代码在其注释所指的语句处编译失败或崩溃。错误信息的措辞未作比较。
how_never_called: 本页发布前，代码已加载且未报错，但 docgen 未观察到其中任何部分运行。
how_caught: 本页发布前，代码已按此差异所示修改。修改后仍可编译，但随后未通过一项原代码能通过的检查。
how_compile_fail_with: 本页发布前，代码编译失败，错误信息中包含 `{failure_text}`。
how_compile_fail: 本页发布前，代码编译失败。
how_should_fail_with: 本页发布前，代码已运行并失败，错误信息中包含 `{failure_text}`。
how_should_fail: 本页发布前，代码已运行并失败。
how_used: 本页发布前，代码已保存到此文件。本页后面的一条命令读取了该文件，并通过了检查。
how_used_unproven: 这并不能说明该命令需要文件中的多少内容。
how_compiled: 本页发布前，代码已编译，但未运行。
how_syntax: 本页发布前，已检查代码是否有语法错误。代码既未编译，也未运行。
how_hidden_code: 部分经过检查的代码未在本页显示。
how_assumed: 此示例假定存在 {assumed}，但其程序中并无相应定义。周围的代码已在可能的范围内作了检查。
how_comments_unchecked: 注释中有 {comments.unchecked} 个结果无法检查：{comments.reasons}。
how_stand_in: 未向 {hosts} 发送任何内容，而是由本站在自己的机器上启动的服务代为响应。
how_fit_description: 每个响应以及服务所接受的每个请求，都符合该 API 的 OpenAPI 描述。
how_same_requests: 除每次重新生成的值外，其请求的方法、路径、查询参数、正文和凭据均与第一个标签页的请求相同。
how_samples: 代码中显示的是本页前面某个响应里的虚构值。实际发送的是真实值，因此请使用您自己的值。
how_traffic_unchecked: 部分请求或响应无法记录或读取，因此这部分未经检查。
how_varied: 由于真实值每次运行都不同，本页为 {varied} 显示的是虚构值。每个真实值都存在、非空，且类型相同。
how_left_out: 灰色代码（{left_out_lines}）既未编译，也未运行：在检查本页的机器上，`#if` 没有选中它。
how_not_run: 虚线标出的{lines.not_run}从未运行过，无论是在此处，还是在任何使用本示例的示例中。那里即使有错误也不会被发现。
how_mistakes: 为证明其测试确实可能失败，还在故意引入 {mistake_count}后运行了代码。测试发现了：
how_standard_error: 它还向标准错误写入了内容，这部分文本未经检查。
how_unwatched: 未测量其行覆盖情况，因此 docgen 无法确认答案来自所示的函数。
how_assertions_off: 运行时使用了 `{assertions_off}`，因此即使断言失败也不会使其停止。
how_needs_service: 它需要一个服务。如需自行运行，请将 `{services}` 设为该服务的地址，末尾不带斜杠。
how_had_service: 检查期间有一个测试服务在运行，其地址存放在 `{other_services}` 中。所示代码未提及该变量，但未显示的代码可能会读取它。
builds_on: 它基于 {use_count}。
put_before: 将那些代码放在此代码之前，即可得到完整程序。
only_last_listed: 仅列出最后几个。
copy_program: 复制完整程序

hidden_example: 隐藏的示例
in_page: "（位于 {page}）"
untitled_mistake: 无标题的错误
case: 用例
expected: 预期
actual: 实际
but_gave: 实际却为
more_cases: 另有 {more_cases} 个。
empty: "（空）"
stops_at_line: 它在其第 {number} 行报错并停止：
stops: 它报错并停止。
changed_code: 修改的代码
caught_by: 发现错误的示例
what_goes_wrong: 出现的问题
ends_early: 它在完成工作之前就结束了。
stops_failing: 它本应失败，但不再以那种方式失败。
no_longer_prints: 它不再打印
prints_something_else: 它打印了其他内容。
gives_wrong_answer: 它对以下测试向量给出了错误答案：

examples_by_level: 各级别的示例：
nothing_checked: 本站没有任何代码经过检查：站内没有使用已启用语言的示例。
date: 日期
commit: 提交
with_changes: "（含未提交的更改）"
checked_with: 检查所用工具
verification_introduction: 本站仅在没有示例失败时才会发布。本页说明每个示例的检查方式。
total_all: 代码块总数
total_compared: 给出了预期结果
total_other: 以其他方式检查
total_unchecked: 未检查
measured_lines: 在已显示且测量了行覆盖情况的示例中，共 {total}，运行了 {ran} 行。
others_are_marked: 其余各行已在所在页面标出。
mistakes_caught: 为证明检查确实可能失败，还在引入 {mistake_count}后运行了示例，检查发现了所引入的错误。
levels: 级别
level: 级别
the_example: 该示例…
code_blocks: 代码块
level_only_shown: 仅展示
meaning_only_shown: 使用本站不检查的语言
only_shown: 仅展示的代码
only_shown_reason: 有 {block_count}未作任何检查，因为本站不检查其所用的语言。
code_language: 语言
drifted: 代码存在差异的译文
drifted_reason: 这些页面的代码与原文的代码不同，且差异不限于注释和字符串。
translation: 译文
original: 原文
vector_sets: 向量集
api_operations: API 操作
operations_called: 示例调用了 {name} 的 {operation_count}中的 {called} 个。
operations_not_called: 未被任何示例调用的 {uncalled_count}
vector_sets_introduction: 每个向量集列出了输入及其已知答案。点击对勾可前往通过该向量集的示例。
vector_set: 向量集
cases: 用例
sources: 来源
passes: 通过
no_example: 无示例
level_vectors: 向量
meaning_vectors: 对某个向量集中的每个测试向量都给出了正确答案
level_output: 输出
meaning_output: 已运行，并给出了预期的输出或响应
level_ran: 已运行
meaning_ran: 已运行且未报错
level_failure: 失败
meaning_failure: 按其页面所述的方式有意失败
level_used: 已使用
meaning_used: 是被后续命令读取过的文件
level_compiled: 已编译
meaning_compiled: 可编译，但未运行
level_syntax: 语法
meaning_syntax: 语法有效，但未运行
level_unchecked: 未检查
meaning_unchecked: 已被跳过

deprecated: 已弃用
authentication: 身份验证：{credentials}。
path_parameters: 路径参数
query_parameters: 查询参数
headers: 标头
cookies: Cookie
request_body: 请求正文
required: 必填
responses: 响应
always: 始终为
one_of: 以下值之一：
see: 参见
base_url: 基础 URL
one_of_these: 以下之一：
is_webhook: 这是一个 Webhook：API 会将此请求发送到您的服务器。
no_example_succeeds: 本站没有示例展示此操作成功的情形。
example_from: 来自
more_examples: 更多示例：
is_deprecated: "（已弃用）"

alternative_other: "{count} 个备选项"
code_block_other: "{count} 个代码块"
example_other: "{count} 个示例"
field_other: "{count} 个字段"
file_other: "{count} 个文件"
line_other: "{count} 行"
mistake_other: "{count} 个错误"
operation_other: "{count} 个操作"
other_tab_other: 另外 {count} 个标签页
result_other: "{count} 个结果"
statement_other: "{count} 条语句"
test_vector_other: "{count} 个测试向量"
line_numbers_other: 第 {numbers} 行

phrases:
  "More": 更多
  "docgen is still working on it": docgen 仍在处理
  "it has no code": 没有代码
  "it shows no command": 未显示任何命令
  "not Swift": 不是 Swift
  "doctest is told to skip all of it": 已指示 doctest 全部跳过
  "it has to run, but is no complete program": 需要运行，但不是完整的程序
  "it builds on code that cannot run": 基于无法运行的代码
  "its last response may not have been recorded": 其最后一个响应可能未被记录
  "none of its tests ran": 其测试均未运行
  "the example that it changes is skipped": 它所修改的示例被跳过
  "it shows only a part of its code": 仅显示了部分代码
  "it leaves out some of its code": 省略了部分代码
  "it is part of a Package.swift": 是 Package.swift 的一部分
  "it shows declarations without their bodies": 显示的声明不含主体
  "it repeats declarations of the package": 重复了包中的声明
  "it has a placeholder": 含有占位符
  "its declaration is under an #if that is false here": "其声明位于在此处为假的 #if 之下"
  "it is a whole program, and states no result": 是完整的程序，且未注明结果
  "it builds on an example that leaves out some of its code": 基于一个省略了部分代码的示例
  "it shows members without their type": 显示了成员，但未显示其所属类型
  "rustdoc tests only the code blocks that are marked 'rust'": rustdoc 只测试标记为 'rust' 的代码块
  "the {} toolchain was missing when this site was built": 构建本站时缺少 {} 工具链
  "it needs {}, which only Apple's platforms have": 需要 {}，而只有 Apple 平台才提供
  "it is not meant for {}": 并非为 {} 编写
  "the example is not run": 该示例不会被运行
  "code above it that cannot run may change it": 上方无法运行的代码可能会改变该结果
  "its line never ran": 所在行从未运行
  "its line ran only in a test, or never": 所在行仅在测试中运行过，或从未运行
  "it differs from run to run": 每次运行的结果不同
  "the program reads the clock": 程序会读取时钟
  "it does not match, and may be a loose description": 不匹配，可能只是粗略的描述
  "nothing was printed there": 该处未打印任何内容
  "it stands above the code that it may be about": 位于它可能描述的代码上方
  "a task or a thread may print it later": 某个任务或线程可能稍后才打印它
  "a comment inside a block claims that output first": 块内的一条注释已先对应了该输出
  "docgen cannot tell which part of the output belongs to it": docgen 无法判断输出的哪一部分与之对应
  "it matches only apart from its layout or a remark": 仅在忽略排版或附注时才匹配
  "it has only wildcards": 只含通配符
  "docgen cannot take the value of that statement": docgen 无法获取该语句的值
  "reading the value would change it": 读取该值会改变它
  "the value is another kind of thing": 该值属于另一类事物
  "the line had several values, and this was none of them": 该行有多个值，而此结果不是其中任何一个
