# Model-translated from en.yaml, and not checked by a native speaker.
name: العربية
decimal_comma: false
words:
  "true": صحيح
  "false": خطأ
  does_not_exist: غير موجود
  none_of_the_above: لا شيء مما سبق
  false_positive_rate: معدل الإيجابيات الكاذبة
  true_positive_rate: معدل الإيجابيات الصحيحة
  recall: الاستدعاء
  precision: الدقة
  density: الكثافة
  query: الاستعلام
  centres: المراكز
  name: الاسم
  student_id: الرقم الجامعي
  signature: التوقيع
  room: القاعة
  seat: المقعد
  paper: النموذج
  page: صفحة {page} من {pages}
  instructions: التعليمات
  scoring: احتساب الدرجات
  question: السؤال
  points_earned: المحصَّلة
  formula_sheet: ورقة الصيغ
  question_count_one: سؤال واحد
  question_count: "عدد الأسئلة: {count}"
  points_one: "الدرجات: 1"
  points: "الدرجات: {points}"
  item_prefix: س
  percent: "{number}%"
  answer: الإجابة
  hint_multi: اختر كل ما ينطبق.
  hint_matching: اختر مقابلًا واحدًا لكل عنصر. قد يصلح الخيار مرة أو أكثر أو لا يصلح إطلاقًا.
  hint_digits: اكتب أرقامًا معنوية لا يقل عددها عن {digits}.
  hint_decimals: قرّب إلى منازل عشرية لا يقل عددها عن {decimals}.
  hint_exact: اكتب القيمة الدقيقة.
  hint_text: أجب بكلمة أو كلمتين. لا فرق بين الأحرف الكبيرة والصغيرة.
  hint_symbols: "لا تستخدم إلا هذه الرموز: {symbols}."
  hint_formula: "اكتب صيغة بأعداد دقيقة: 1/3 وليس 0.333. اكتبها على نحو \u20662*a^3/(1 + exp(-b))\u2069، مع \u2066sqrt( )\u2069 و\u2066ln( )\u2069."
  hint_sums: "اكتب مجموع \u2066{term}\u2069 على \u2066{index} = {first}, …, {last}\u2069 بالشكل \u2066sum({term})\u2069. وكذلك \u2066mean( ), median( ), max( ), min( )\u2069."
  hint_working_digits: احتفظ في كل خطوة بأرقام معنوية لا يقل عددها عن {digits}.
  how_choice: عند وجود خيارات، ضع دائرة حول حرف الإجابة الصحيحة الوحيدة.
  how_choice_sheet: عند وجود خيارات، يكون واحد منها صحيحًا.
  how_multi: عندما يُطلب اختيار كل ما ينطبق، يكون خيار واحد أو أكثر صحيحًا.
  how_numeric: اكتب الإجابة العددية في خانتها عددًا عشريًا.
  how_line: اكتب الإجابة القصيرة في خانتها.
  how_open: عند وجود أسطر، اكتب عليها إجابتك وخطوات الحل.
  how_sheet: علّم اختياراتك في ورقة الإجابة التي تلي هذا النموذج.
  how_digits: احتفظ بأربعة أرقام معنوية على الأقل في كل خطوة من الحساب.
  rule_no_penalty: لا خصم على الإجابة الخاطئة.
  rule_penalty: في السؤال ذي الخيار الصحيح الواحد، تخصم الإجابة الخاطئة {share} من درجاته، ولا خصم على تركه فارغًا.
  rule_all_or_nothing: في اختيار كل ما ينطبق، لا تُمنح الدرجات إلا عند اختيار الخيارات الصحيحة بالضبط.
  rule_partial_credit: في اختيار كل ما ينطبق، ينال كل اختيار صحيح حصة متساوية من الدرجات، ويخصم كل اختيار خاطئ حصة، حتى الصفر.
  rule_all_blanks: الإجابة متعددة الخانات لا تنال درجات إلا إذا صحّت كلها.
  rule_share_of_blanks: في الإجابة متعددة الخانات، تنال كل خانة صحيحة حصة متساوية.
  rule_credit: بعض الإجابات الخاطئة التي تُظهر الطريقة الصحيحة تنال جزءًا من الدرجات.
  rule_follow_through: يُعد الجزء اللاحق من السؤال صحيحًا أيضًا إذا نتج عن إجابتك عن جزء سابق، ما لم تجعله تلك الإجابة بديهيًا، مثل 0 أو 1.
  rule_floor_paper: لا يقل المجموع عن الصفر.
  rule_floor_question: لا تقل درجة أي سؤال عن الصفر.
  rule_floor_none: قد يقل المجموع عن الصفر.
  rule_grades: "التقديرات: {grades}."
  grade_from: "{grade} ابتداءً من {percent}%"
  sheet: ورقة الإجابة
  sheet_page: ورقة الإجابة {page} من {pages}
  sheet_id: اكتب أرقام رقمك الجامعي في الخانات بدءًا من اليسار، وعلّم كل رقم تحت خانته.
  sheet_mark: "استخدم قلمًا داكنًا. ظلّل دائرة كل إجابة أو ضع فيها علامة:"
  sheet_change: لإلغاء علامة، اتركها كما هي وعلّم المربع الذي يحمل الحرف نفسه تحت ”{take_back}“. ثم علّم إجابتك الجديدة إن وُجدت.
  sheet_take_back: إلغاء
  sheet_marker: "الدرجات: للمصحح فقط"
  sheet_keep_clear: لا تكتب على المربعات السوداء أو رموز QR.
  solutions: الحلول
  solution: الحل
  see: انظر
  rubric: معايير التصحيح
  right_answer: الإجابة الصحيحة
  wrong_answers: مصدر الإجابات الخاطئة
  credit_given: تنال الطريقة {share} من الدرجات.
  credit_per_box: لصحة الطريقة، تنال كل خانة خاطئة {share} من درجاتها.
  reasons: العبارات
  key: مفتاح الإجابة
  marked_by_hand: يدويًا
  marking: ورقة المصححين
  version: النسخة {number}
  papers: النماذج
  values: القيم الوسيطة
  attendance: كشف الحضور
  proof: نسخة المراجعة
  feedback: الملاحظات
  feedback_message: "مرحبًا {name}،\n\nمرفق نتيجتك والملاحظات على {title}."
  total: المجموع
  grade: التقدير
  score: "{points} من {most}"
  item: البند
  your_answer: إجابتك
  outcome: النتيجة
  points_heading: الدرجات
  verdict_right: صحيحة
  verdict_accepted: مقبولة
  verdict_followed: مبنية على إجابة سابقة
  verdict_partly_right: صحيحة جزئيًا
  verdict_wrong: خاطئة
  verdict_blank: لا إجابة
  verdict_marked: صُححت يدويًا
  verdict_full_credit: الدرجة الكاملة
  verdict_removed: غير محتسبة
  followed: بناءً على إجابتك عن {parts}، تكون النتيجة {value}.
  followed_trivially: هذا يجعل الجزء بديهيًا، فلا ينال درجات.
  corrections: تعديلات بعد الامتحان
  corrected_full_credit: تُمنح الدرجة الكاملة.
  corrected_remove: استُبعد هذا من المجموع.
  corrected_accept_mistake: تُقبل إجابة إضافية.
  corrected_credit: الإجابة الناتجة عن خطأ معين تنال {share} من الدرجات.
  corrected_accept_statement: يُقبل اختيار إضافي.
  corrected_accept_answer: تُقبل إجابة إضافية.
  corrected_solve_with: أعيد حل هذا.
  corrected_points: حُددت الدرجات بـ {points}.
  corrected_adjust: تعديل بمقدار {points}.
  corrected_bonus: "درجات إضافية: {points}."
  corrected_deduct: "خصم: {points}."
  corrected_tolerance: تُقبل الإجابة التي لا تبعد عن الصحيحة بأكثر من {tolerance}.
  corrected_grades: "التقديرات الآن: {grades}."
  hint_typed: اكتب عددًا عشريًا لا كسرًا.
  rule_share_unless_wrong: في اختيار كل ما ينطبق، ينال كل اختيار صحيح حصة متساوية من الدرجات، لكن أي اختيار خاطئ يُسقط درجات الإجابة كلها.
  context: "جزء سابق، لا يُجاب عنه هنا:"
  no_answer: لا إجابة
  practice_position: السؤال {number} من {count}
  practice_score: "الصحيح: {right} من {count}"
  practice_check: تحقق
  practice_next: السؤال التالي
  practice_again: ابدأ من جديد
  practice_right: صحيح.
  practice_wrong: غير صحيح.
  practice_only_one: خيار واحد فقط صحيح هنا.
  practice_choose: اختر إجابة أولًا.
  practice_type: اكتب إجابة أولًا.
  practice_number: اكتب عددًا، مثل 0.75 أو 3/4.
  practice_ambiguous: "قد يعني هذا \u2066{first}\u2069 أو \u2066{second}\u2069. اكتبه بنقطة ودون أي فاصل آخر."
  practice_formula: تتعذر قراءة هذا. تحقق من الأقواس واستخدم الرموز المعطاة فقط.
  practice_brackets: "يمكن قراءة هذا بأكثر من طريقة. أضف أقواسًا، كما في \u20661/(2*x)\u2069."
  practice_compare: قارن إجابتك بهذه الإجابة.
  practice_back: رجوع
  practice_skip: تخطَّ
  practice_missed: فاتك
  practice_wrongly_chosen: اختير خطأً
  practice_self_mark: كانت إجابتي صحيحة
  practice_summary: الملخص
  practice_skipped: لم يُجب عنه
  practice_mistakes: أخطاء ينبغي الانتباه لها
  practice_weak_first: تبدأ الجولة التالية بما أخطأت فيه.
  practice_forget: احذف إجاباتي
  practice_forget_sure: هل تريد حذف كل إجاباتك في هذه الصفحة؟
  practice_not_saved: لا يحتفظ هذا المتصفح بإجاباتك بعد إعادة التحميل.
  practice_no_script: تحتاج هذه الصفحة إلى JavaScript.
  alt_plot: رسم بياني
  alt_roc: منحنى ROC
  alt_precision_recall: منحنى الدقة والاستدعاء
  alt_empty_axes: محاور فارغة للرسم
  alt_densities: الكثافات
  alt_scatter: مخطط انتشار
  alt_boundary: حد القرار
  alt_contour_plot: مخطط كنتوري
  alt_horizontal: "المحور الأفقي: {values}"
  alt_vertical: "المحور الرأسي: {values}"
  alt_range: من {low} إلى {high}
  alt_contours: خطوط كنتورية عند {levels}
  alt_guide: خط متقطع رفيع
  alt_points: نقاط
  alt_stems: سيقان
  alt_bars: أعمدة
  alt_regions: مناطق
  alt_line: خط
  alt_marked: معلَّم
  alt_outside: "{series} بلا نقاط داخل المحاور"
  alt_many: "{series}: عددها {count}، بين {first} و{last}"
  alt_through: "{series} عبر {points}"
  alt_at: "{series} عند {points}"
  alt_filled: مظلل من أسفل
  alt_graph: مخطط بالعقد {nodes}
  alt_arrows: "الأسهم: {links}"
  alt_edges: "الحواف: {links}"
  alt_arrow: "{source} إلى {target}"
  alt_edge: "{source} مع {target}"
  alt_labelled: "{link} بالتسمية {label}"
  alt_none: لا يوجد
  alt_shaded: "المظلل: {nodes}"
  alt_network: "شبكة كاملة الاتصال. الوحدات في كل طبقة، من المدخل إلى المخرج: {sizes}"
  alt_into: "إلى {unit}: {inputs}"
  alt_weight: "{weight} من {unit}"
  alt_bias: الانحياز {bias}
  alt_tree: شجرة قرار
  alt_rule: إذا كان {tests}، فالناتج {outcome}
  alt_test: "{feature} يساوي {value}"
  alt_and: و
  alt_leaf: "ورقة واحدة: {outcome}"
  alt_dendrogram: مخطط شجري بالأوراق {leaves}
  alt_merge: عند {height} يندمج {first} مع {second}
  alt_cut: خط متقطع يقطع عند {height}
  alt_heat_map: خريطة حرارية بالأعمدة {columns}
  alt_by_row: حسب الصف
  alt_grid_world: عالم شبكي. حسب الصف من الأعلى، ومن اليسار إلى اليمين
  alt_wall: جدار
  alt_exit: مخرج
  alt_empty: فارغ
  alt_or: أو
  alt_up: أعلى
  alt_down: أسفل
  alt_left: يسار
  alt_right: يمين
  alt_stay: بقاء
