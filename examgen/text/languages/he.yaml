# Model-translated from en.yaml, and not checked by a native speaker.
name: עברית
decimal_comma: false
words:
  "true": נכון
  "false": לא נכון
  does_not_exist: לא קיים
  none_of_the_above: אף אחת מהתשובות
  false_positive_rate: שיעור חיוביים שגויים
  true_positive_rate: שיעור חיוביים אמיתיים
  recall: רגישות
  precision: דיוק
  density: צפיפות
  query: שאילתה
  centres: מרכזים
  name: שם
  student_id: מספר סטודנט
  signature: חתימה
  room: חדר
  seat: מושב
  paper: טופס
  page: עמוד {page} מתוך {pages}
  instructions: הוראות
  scoring: ניקוד
  question: שאלה
  points_earned: התקבלו
  formula_sheet: דף נוסחאות
  question_count_one: שאלה אחת
  question_count: "{count} שאלות"
  points_one: נקודה אחת
  points: "{points} נקודות"
  item_prefix: ש
  percent: "{number}%"
  answer: תשובה
  hint_multi: יש לבחור את כל התשובות הנכונות.
  hint_matching: יש לבחור התאמה אחת לכל פריט. אפשרות יכולה להתאים פעם אחת, כמה פעמים או כלל לא.
  hint_digits: יש לתת לפחות {digits} ספרות משמעותיות.
  hint_decimals: "מספר הספרות אחרי הנקודה העשרונית: לפחות {decimals}."
  hint_exact: יש לתת את הערך המדויק.
  hint_text: יש לענות במילה או שתיים. אין הבדל בין אותיות גדולות לקטנות.
  hint_symbols: "יש להשתמש רק בסימנים האלה: {symbols}."
  hint_formula: "יש לתת נוסחה עם מספרים מדויקים: 1/3 ולא 0.333. יש להקליד אותה כך: \u20662*a^3/(1 + exp(-b))\u2069, עם \u2066sqrt( )\u2069 ועם \u2066ln( )\u2069."
  hint_sums: "את הסכום של \u2066{term}\u2069 על פני \u2066{index} = {first}, …, {last}\u2069 יש להקליד כך: \u2066sum({term})\u2069. כך גם \u2066mean( ), median( ), max( ), min( )\u2069."
  hint_working_digits: יש לשמור לפחות {digits} ספרות משמעותיות בכל שלב.
  how_choice: כשנתונות אפשרויות, יש להקיף את האות של התשובה הנכונה היחידה.
  how_choice_sheet: כשנתונות אפשרויות, אחת מהן נכונה.
  how_multi: כשנדרש לבחור את כל התשובות הנכונות, אפשרות אחת או יותר נכונות.
  how_numeric: תשובה מספרית יש לכתוב בתיבה כמספר עשרוני.
  how_line: תשובה קצרה יש לכתוב בתיבה.
  how_open: במקום שיש שורות, יש לכתוב עליהן את התשובה ואת דרך הפתרון.
  how_sheet: יש לסמן את הבחירות בדף התשובות שאחרי טופס זה.
  how_digits: יש לשמור לפחות ארבע ספרות משמעותיות בכל שלב בחישוב.
  rule_no_penalty: על תשובה שגויה לא יורדות נקודות.
  rule_penalty: בשאלה עם אפשרות נכונה אחת, תשובה שגויה מורידה {share} מנקודותיה, ועל אי־מענה לא יורדות נקודות.
  rule_all_or_nothing: בבחירה מרובה ניתנות נקודות רק על בחירת האפשרויות הנכונות בדיוק.
  rule_partial_credit: בבחירה מרובה כל בחירה נכונה מזכה בחלק שווה מהנקודות, וכל בחירה שגויה מורידה חלק אחד, עד אפס.
  rule_all_blanks: תשובה עם כמה ערכים מזכה בנקודות רק אם כולם נכונים.
  rule_share_of_blanks: בתשובה עם כמה ערכים, כל ערך נכון מזכה בחלק שווה.
  rule_credit: תשובות שגויות מסוימות שמראות דרך נכונה מזכות בחלק מהנקודות.
  rule_follow_through: סעיף מאוחר נחשב נכון גם אם הוא נובע מתשובתך לסעיף קודם, אלא אם אותה תשובה הופכת אותו לטריוויאלי, כמו 0 או 1.
  rule_floor_paper: הסכום הכולל אינו יורד מתחת לאפס.
  rule_floor_question: אף שאלה אינה נספרת פחות מאפס.
  rule_floor_none: הסכום הכולל יכול לרדת מתחת לאפס.
  rule_grades: "ציונים: {grades}."
  grade_from: "{grade} החל מ־{percent}%"
  sheet: דף תשובות
  sheet_page: דף תשובות {page} מתוך {pages}
  sheet_id: יש לכתוב את ספרות מספר הסטודנט במשבצות, משמאל לימין, ולסמן כל ספרה מתחת למשבצת שלה.
  sheet_mark: "יש להשתמש בעט כהה. יש למלא את העיגול של כל תשובה או לסמן בו איקס או וי:"
  sheet_change: כדי לבטל סימון, יש להשאירו כפי שהוא ולסמן את הריבוע עם אותה אות תחת ״{take_back}״. לאחר מכן יש לסמן את התשובה החדשה, אם יש.
  sheet_take_back: ביטול
  sheet_marker: "נקודות: לשימוש הבודקים בלבד"
  sheet_keep_clear: אין לכתוב על הריבועים השחורים או על קודי ה־QR.
  solutions: פתרונות
  solution: פתרון
  see: ראו
  rubric: מחוון
  right_answer: התשובה הנכונה
  wrong_answers: מקור התשובות השגויות
  credit_given: הדרך מזכה ב־{share} מהנקודות.
  credit_per_box: בזכות הדרך, כל ערך שגוי עדיין מזכה ב־{share} מנקודותיו.
  reasons: הטענות
  key: מפתח תשובות
  marked_by_hand: ידנית
  marking: דף לבודקים
  version: גרסה {number}
  papers: טפסים
  values: ערכי ביניים
  attendance: רשימת נוכחות
  proof: עותק להגהה
  feedback: משוב
  feedback_message: "שלום {name},\n\nמצורפים התוצאה והמשוב שלך עבור {title}."
  total: סך הכול
  grade: ציון
  score: "{points} מתוך {most}"
  item: סעיף
  your_answer: תשובתך
  outcome: תוצאה
  points_heading: נקודות
  verdict_right: נכון
  verdict_accepted: התקבל
  verdict_followed: טעות נגררת
  verdict_partly_right: נכון חלקית
  verdict_wrong: שגוי
  verdict_blank: אין תשובה
  verdict_marked: נבדק ידנית
  verdict_full_credit: מלוא הנקודות
  verdict_removed: לא נספר
  followed: לפי תשובתך ל־{parts}, התוצאה היא {value}.
  followed_trivially: הדבר הופך את הסעיף לטריוויאלי, ולכן אינו מזכה בנקודות.
  corrections: תיקונים לאחר הבחינה
  corrected_full_credit: ניתנות מלוא הנקודות.
  corrected_remove: הסעיף הוצא מהסכום הכולל.
  corrected_accept_mistake: מתקבלת תשובה נוספת.
  corrected_credit: התשובה הנובעת מטעות מסוימת מזכה ב־{share} מהנקודות.
  corrected_accept_statement: מתקבלת בחירה נוספת.
  corrected_accept_answer: מתקבלת תשובה נוספת.
  corrected_solve_with: הסעיף נפתר מחדש.
  corrected_points: הניקוד נקבע ל־{points}.
  corrected_adjust: "התאמה: {points}."
  corrected_bonus: "בונוס: {points}."
  corrected_deduct: "הפחתה: {points}."
  corrected_tolerance: מתקבלת תשובה במרחק של עד {tolerance} מהתשובה הנכונה.
  corrected_grades: "הציונים כעת: {grades}."
  hint_typed: יש להקליד מספר עשרוני ולא שבר.
  rule_share_unless_wrong: בבחירה מרובה כל בחירה נכונה מזכה בחלק שווה מהנקודות, אך עם בחירה שגויה כלשהי לא ניתנות נקודות.
  context: "סעיף קודם, שאין לענות עליו כאן:"
  no_answer: אין תשובה
  practice_position: שאלה {number} מתוך {count}
  practice_score: "נכונות: {right} מתוך {count}"
  practice_check: בדיקה
  practice_next: השאלה הבאה
  practice_again: להתחיל מחדש
  practice_right: נכון.
  practice_wrong: לא נכון.
  practice_only_one: כאן רק אפשרות אחת נכונה.
  practice_choose: יש לבחור תשובה תחילה.
  practice_type: יש להקליד תשובה תחילה.
  practice_number: יש להקליד מספר, כגון 0.75 או 3/4.
  practice_ambiguous: "זה יכול להיות \u2066{first}\u2069 או \u2066{second}\u2069. יש להקליד עם נקודה וללא מפריד אחר."
  practice_formula: לא ניתן לקרוא זאת. יש לבדוק את הסוגריים ולהשתמש רק בסימנים הנתונים.
  practice_brackets: "אפשר לקרוא זאת ביותר מדרך אחת. יש להוסיף סוגריים, כמו \u20661/(2*x)\u2069."
  practice_compare: יש להשוות את תשובתך לתשובה זו.
  practice_back: חזרה
  practice_skip: דילוג
  practice_missed: הוחמצה
  practice_wrongly_chosen: נבחרה בטעות
  practice_self_mark: עניתי נכון
  practice_summary: סיכום
  practice_skipped: לא נענתה
  practice_mistakes: טעויות שכדאי לשים לב אליהן
  practice_weak_first: הסבב הבא מתחיל במה שהיה שגוי.
  practice_forget: מחיקת התשובות שלי
  practice_forget_sure: למחוק את כל תשובותיך בדף זה?
  practice_not_saved: דפדפן זה אינו שומר את תשובותיך לאחר טעינה מחדש.
  practice_no_script: דף זה דורש JavaScript.
  alt_plot: תרשים
  alt_roc: עקומת ROC
  alt_precision_recall: עקומת דיוק־רגישות
  alt_empty_axes: מערכת צירים ריקה לשרטוט
  alt_densities: צפיפויות
  alt_scatter: תרשים פיזור
  alt_boundary: גבול החלטה
  alt_contour_plot: תרשים קווי גובה
  alt_horizontal: "ציר אופקי: {values}"
  alt_vertical: "ציר אנכי: {values}"
  alt_range: מ־{low} עד {high}
  alt_contours: קווי גובה ב־{levels}
  alt_guide: קו מקווקו דק
  alt_points: נקודות
  alt_stems: מקלות
  alt_bars: עמודות
  alt_regions: אזורים
  alt_line: קו
  alt_marked: מסומן
  alt_outside: "{series} ללא נקודה בתחום הצירים"
  alt_many: "{series}: {count} במספר, בין {first} לבין {last}"
  alt_through: "{series} דרך {points}"
  alt_at: "{series} ב־{points}"
  alt_filled: השטח שמתחת מוצלל
  alt_graph: גרף עם הצמתים {nodes}
  alt_arrows: "חצים: {links}"
  alt_edges: "קשתות: {links}"
  alt_arrow: "{source} אל {target}"
  alt_edge: "{source} עם {target}"
  alt_labelled: "{link} עם התווית {label}"
  alt_none: אין
  alt_shaded: "מוצללים: {nodes}"
  alt_network: "רשת בקישוריות מלאה. יחידות בכל שכבה, מהקלט לפלט: {sizes}"
  alt_into: "אל {unit}: {inputs}"
  alt_weight: "{weight} מ־{unit}"
  alt_bias: הטיה {bias}
  alt_tree: עץ החלטה
  alt_rule: אם {tests}, אז {outcome}
  alt_test: "{feature} הוא {value}"
  alt_and: וגם
  alt_leaf: "עלה אחד: {outcome}"
  alt_dendrogram: דנדרוגרמה עם העלים {leaves}
  alt_merge: בגובה {height}, {first} מתאחד עם {second}
  alt_cut: קו מקווקו חותך בגובה {height}
  alt_heat_map: מפת חום עם העמודות {columns}
  alt_by_row: לפי שורה
  alt_grid_world: עולם משבצות. לפי שורה מלמעלה, ומשמאל לימין
  alt_wall: קיר
  alt_exit: יציאה
  alt_empty: ריק
  alt_or: או
  alt_up: למעלה
  alt_down: למטה
  alt_left: שמאלה
  alt_right: ימינה
  alt_stay: במקום
