# Model-translated from en.yaml, and not checked by a native speaker.
name: 简体中文
decimal_comma: false
words:
  "true": 正确
  "false": 错误
  does_not_exist: 不存在
  none_of_the_above: 以上都不对
  false_positive_rate: 假正例率
  true_positive_rate: 真正例率
  recall: 召回率
  precision: 精确率
  density: 密度
  query: 查询
  centres: 中心
  name: 姓名
  student_id: 学号
  signature: 签名
  room: 考场
  seat: 座位
  paper: 试卷
  page: 第 {page} 页，共 {pages} 页
  instructions: 考生须知
  scoring: 评分规则
  question: 题号
  points_earned: 得分
  formula_sheet: 公式表
  question_count_one: 共 1 题
  question_count: 共 {count} 题
  points_one: 1 分
  points: "{points} 分"
  item_prefix: 题
  percent: "{number}%"
  answer: 答案
  hint_multi: 选出所有正确的选项。
  hint_matching: 为每一项选择一个匹配项。每个选项可用一次、多次或不用。
  hint_digits: 至少保留 {digits} 位有效数字。
  hint_decimals: 至少保留 {decimals} 位小数。
  hint_exact: 给出精确值。
  hint_text: 用一两个词作答，不区分大小写。
  hint_symbols: 只能使用以下符号：{symbols}。
  hint_formula: 给出使用精确数的公式：写 1/3，不写 0.333。写法如 2*a^3/(1 + exp(-b))，可用 sqrt( ) 和 ln( )。
  hint_sums: "{term} 对 {index} = {first}, …, {last} 的求和写作 sum({term})。mean( )、median( )、max( ) 和 min( ) 用法相同。"
  hint_working_digits: 每一步至少保留 {digits} 位有效数字。
  how_choice: 有选项的题目，请圈出唯一正确答案的字母。
  how_choice_sheet: 有选项的题目只有一个正确答案。
  how_multi: 要求选出所有正确选项的题目，有一个或多个正确选项。
  how_numeric: 数值答案请以小数形式填入方框。
  how_line: 简短答案请填入方框。
  how_open: 有横线的题目，请在横线上写出答案和过程。
  how_sheet: 请将所选选项填涂在本试卷后的答题卡上。
  how_digits: 计算的每一步至少保留四位有效数字。
  rule_no_penalty: 答错不扣分。
  rule_penalty: 单选题答错扣该题分值的 {share}，不答不扣分。
  rule_all_or_nothing: 多选题只有恰好选出全部正确选项才得分。
  rule_partial_credit: 多选题每选对一项得一份等额分数，每选错一项扣一份，扣至零分为止。
  rule_all_blanks: 含多个空的答案，全部正确才得分。
  rule_share_of_blanks: 含多个空的答案，每个正确的空得一份等额分数。
  rule_credit: 某些方法正确的错误答案可得部分分数。
  rule_follow_through: 后面的小题若能由你对前面小题的答案正确推出，也算正确；但该答案使题目变得显然时（如 0 或 1）除外。
  rule_floor_paper: 总分不低于零分。
  rule_floor_question: 每题得分不低于零分。
  rule_floor_none: 总分可能低于零分。
  rule_grades: 等级：{grades}。
  grade_from: "{percent}% 及以上为 {grade}"
  sheet: 答题卡
  sheet_page: 答题卡 第 {page} 页，共 {pages} 页
  sheet_id: 请从左起将学号的数字填入方框，并在每个方框下方填涂对应数字。
  sheet_mark: 请用深色笔。将所选答案的圆圈涂满、打叉或打勾：
  sheet_change: 如需撤销标记，请保持原样，并在“{take_back}”下标记相同字母的方框。如有新答案，再行标记。
  sheet_take_back: 撤销
  sheet_marker: 得分：仅供阅卷人填写
  sheet_keep_clear: 请勿在黑色方块或二维码上书写。
  solutions: 参考解答
  solution: 解答
  see: 参见
  rubric: 评分标准
  right_answer: 正确答案
  wrong_answers: 错误答案的由来
  credit_given: 方法正确，可得 {share} 的分数。
  credit_per_box: 因方法正确，每个错误的空仍可得其分值的 {share}。
  reasons: 各项陈述
  key: 标准答案
  marked_by_hand: 人工评阅
  marking: 阅卷表
  version: 版本 {number}
  papers: 试卷
  values: 中间值
  attendance: 签到表
  proof: 校对稿
  feedback: 反馈
  feedback_message: "{name}，你好：\n\n附件是你在 {title} 中的成绩和反馈。"
  total: 总分
  grade: 等级
  score: "{points} / {most}"
  item: 题号
  your_answer: 你的答案
  outcome: 结果
  points_heading: 分值
  verdict_right: 正确
  verdict_accepted: 予以认可
  verdict_followed: 承接前答正确
  verdict_partly_right: 部分正确
  verdict_wrong: 错误
  verdict_blank: 未作答
  verdict_marked: 人工评阅
  verdict_full_credit: 满分
  verdict_removed: 不计分
  followed: 根据你对 {parts} 的答案，结果为 {value}。
  followed_trivially: 这使本小题变得显然，因此不得分。
  corrections: 考后更正
  corrected_full_credit: 给予满分。
  corrected_remove: 不计入总分。
  corrected_accept_mistake: 另一个答案也予以认可。
  corrected_credit: 由某一错误得出的答案可得 {share} 的分数。
  corrected_accept_statement: 另一个选择也予以认可。
  corrected_accept_answer: 另一个答案也予以认可。
  corrected_solve_with: 已重新求解。
  corrected_points: 分数定为 {points}。
  corrected_adjust: 调整：{points}。
  corrected_bonus: 加分：{points}。
  corrected_deduct: 扣分：{points}。
  corrected_tolerance: 与标准答案相差不超过 {tolerance} 的答案予以认可。
  corrected_grades: 现行等级：{grades}。
  hint_typed: 请输入小数，不要输入分数。
  rule_share_unless_wrong: 多选题每选对一项得一份等额分数，但只要选错一项就不得分。
  context: 前面的小题，此处无需作答：
  no_answer: 未作答
  practice_position: 第 {number} 题，共 {count} 题
  practice_score: "{count} 题中答对 {right} 题"
  practice_check: 检查
  practice_next: 下一题
  practice_again: 重新开始
  practice_right: 正确。
  practice_wrong: 不正确。
  practice_only_one: 本题只有一个正确选项。
  practice_choose: 请先选择答案。
  practice_type: 请先输入答案。
  practice_number: 请输入一个数，如 0.75 或 3/4。
  practice_ambiguous: 这可能是 {first} 或 {second}。请使用小数点，不要加其他分隔符。
  practice_formula: 无法识别。请检查括号，并只使用给定的符号。
  practice_brackets: 这有多种理解方式。请加上括号，如 1/(2*x)。
  practice_compare: 请将你的答案与此对照。
  practice_back: 返回
  practice_skip: 跳过
  practice_missed: 漏选
  practice_wrongly_chosen: 错选
  practice_self_mark: 我答对了
  practice_summary: 总结
  practice_skipped: 未作答
  practice_mistakes: 需要注意的错误
  practice_weak_first: 下一轮从答错的题目开始。
  practice_forget: 清除我的答案
  practice_forget_sure: 清除你在本页的所有答案吗？
  practice_not_saved: 此浏览器在刷新后不会保留你的答案。
  practice_no_script: 本页面需要 JavaScript。
  alt_plot: 图
  alt_roc: ROC 曲线
  alt_precision_recall: 精确率-召回率曲线
  alt_empty_axes: 供作图的空白坐标系
  alt_densities: 密度
  alt_scatter: 散点图
  alt_boundary: 决策边界
  alt_contour_plot: 等高线图
  alt_horizontal: 横轴：{values}
  alt_vertical: 纵轴：{values}
  alt_range: 从 {low} 到 {high}
  alt_contours: 等高线：{levels}
  alt_guide: 细虚线
  alt_points: 点
  alt_stems: 竖线
  alt_bars: 条形
  alt_regions: 区域
  alt_line: 线
  alt_marked: 标记
  alt_outside: "{series}：坐标范围内没有点"
  alt_many: "{series}：共 {count} 个，位于 {first} 与 {last} 之间"
  alt_through: "{series}经过 {points}"
  alt_at: "{series}位于 {points}"
  alt_filled: 下方有阴影
  alt_graph: 节点为 {nodes} 的图
  alt_arrows: 箭头：{links}
  alt_edges: 边：{links}
  alt_arrow: "{source} 指向 {target}"
  alt_edge: "{source} 与 {target}"
  alt_labelled: "{link}，标注为 {label}"
  alt_none: 无
  alt_shaded: 有阴影：{nodes}
  alt_network: 全连接网络。从输入到输出各层的单元数：{sizes}
  alt_into: 输入 {unit}：{inputs}
  alt_weight: 来自 {unit} 的 {weight}
  alt_bias: 偏置 {bias}
  alt_tree: 决策树
  alt_rule: 若 {tests}，则 {outcome}
  alt_test: "{feature} 为 {value}"
  alt_and: 且
  alt_leaf: 只有一个叶节点：{outcome}
  alt_dendrogram: 叶节点为 {leaves} 的树状图
  alt_merge: 在高度 {height} 处，{first} 与 {second} 合并
  alt_cut: 虚线在高度 {height} 处切分
  alt_heat_map: 列为 {columns} 的热图
  alt_by_row: 逐行
  alt_grid_world: 网格世界。自上而下逐行，从左到右
  alt_wall: 墙
  alt_exit: 出口
  alt_empty: 空
  alt_or: 或
  alt_up: 上
  alt_down: 下
  alt_left: 左
  alt_right: 右
  alt_stay: 不动
