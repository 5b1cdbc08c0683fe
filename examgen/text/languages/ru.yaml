# Model-translated from en.yaml, and not checked by a native speaker.
name: Русский
decimal_comma: true
words:
  "true": Верно
  "false": Неверно
  does_not_exist: Не существует
  none_of_the_above: Ничего из перечисленного
  false_positive_rate: Доля ложноположительных
  true_positive_rate: Доля истинно положительных
  recall: Полнота
  precision: Точность
  density: Плотность
  query: Запрос
  centres: Центры
  name: Фамилия, имя
  student_id: Номер студента
  signature: Подпись
  room: Аудитория
  seat: Место
  paper: Вариант
  page: Страница {page} из {pages}
  instructions: Инструкция
  scoring: Оценивание
  question: Задание
  points_earned: Получено
  formula_sheet: Справочные формулы
  question_count_one: 1 задание
  question_count: "Заданий: {count}"
  points_one: "1\u00a0б."
  points: "{points}\u00a0б."
  item_prefix: №
  percent: "{number}\u00a0%"
  answer: Ответ
  hint_multi: Выберите все верные ответы.
  hint_matching: Подберите по одному соответствию. Ответ может подойти один раз, несколько раз или ни разу.
  hint_digits: "Значащих цифр: не менее {digits}."
  hint_decimals: "Знаков после запятой: не менее {decimals}."
  hint_exact: Укажите точное значение.
  hint_text: Ответьте одним-двумя словами. Регистр не важен.
  hint_symbols: "Используйте только эти обозначения: {symbols}."
  hint_formula: "Запишите формулу с точными числами: 1/3, а не 0,333. Пишите по образцу 2*a^3/(1 + exp(-b)), с sqrt( ) и ln( )."
  hint_sums: Сумму {term} по {index} = {first}, …, {last} записывайте как sum({term}). Так же работают mean( ), median( ), max( ) и min( ).
  hint_working_digits: "Значащих цифр на каждом шаге: не менее {digits}."
  how_choice: Где даны ответы на выбор, обведите букву единственного верного.
  how_choice_sheet: Где даны ответы на выбор, верен только один.
  how_multi: Где нужно выбрать все верные ответы, верным может быть один или несколько.
  how_numeric: Числовой ответ запишите в поле десятичной дробью.
  how_line: Краткий ответ запишите в поле.
  how_open: Где есть строки, запишите на них ответ и ход решения.
  how_sheet: Отметьте выбранные ответы в бланке ответов, который следует за этим вариантом.
  how_digits: На каждом шаге вычислений сохраняйте не менее четырёх значащих цифр.
  rule_no_penalty: За неверный ответ баллы не снимаются.
  rule_penalty: В задании с одним верным ответом за неверный ответ снимается {share} его баллов, а за пропуск ничего не снимается.
  rule_all_or_nothing: В задании с несколькими ответами баллы даются, только если выбраны в точности все верные.
  rule_partial_credit: В задании с несколькими ответами каждый верный выбор даёт равную долю баллов, а каждый неверный отнимает одну долю, но не ниже нуля.
  rule_all_blanks: Ответ из нескольких полей даёт баллы, только если верны все.
  rule_share_of_blanks: В ответе из нескольких полей каждое верное поле даёт равную долю баллов.
  rule_credit: Некоторые неверные ответы с верным методом дают часть баллов.
  rule_follow_through: Последующий пункт засчитывается и тогда, когда он следует из вашего ответа на предыдущий, если только этот ответ не делает его тривиальным, как 0 или 1.
  rule_floor_paper: Сумма не может быть меньше нуля.
  rule_floor_question: Ни одно задание не даёт меньше нуля.
  rule_floor_none: Сумма может быть меньше нуля.
  rule_grades: "Оценки: {grades}."
  grade_from: "{grade} от {percent}\u00a0%"
  sheet: Бланк ответов
  sheet_page: Бланк ответов {page} из {pages}
  sheet_id: Впишите цифры своего номера в клетки, начиная слева, и отметьте каждую цифру под её клеткой.
  sheet_mark: "Пишите тёмной ручкой. Закрасьте кружок ответа или поставьте в нём крестик или галочку:"
  sheet_change: Чтобы отменить отметку, оставьте её и отметьте квадрат с той же буквой в столбце «{take_back}». Затем отметьте новый ответ, если он есть.
  sheet_take_back: Отмена
  sheet_marker: "Баллы: заполняет проверяющий"
  sheet_keep_clear: Не пишите на чёрных квадратах и QR-кодах.
  solutions: Решения
  solution: Решение
  see: См.
  rubric: Критерии оценивания
  right_answer: Верный ответ
  wrong_answers: Откуда берутся неверные ответы
  credit_given: Метод даёт {share} баллов.
  credit_per_box: За метод каждое неверное поле всё же даёт {share} своих баллов.
  reasons: Утверждения
  key: Ключ ответов
  marked_by_hand: вручную
  marking: Лист проверяющего
  version: Версия {number}
  papers: Варианты
  values: Промежуточные значения
  attendance: Список присутствующих
  proof: Экземпляр для вычитки
  feedback: Разбор работы
  feedback_message: "Здравствуйте, {name}!\n\nВо вложении ваш результат и разбор работы «{title}»."
  total: Итого
  grade: Оценка
  score: "{points} из {most}"
  item: Задание
  your_answer: Ваш ответ
  outcome: Результат
  points_heading: Баллы
  verdict_right: Верно
  verdict_accepted: Засчитано
  verdict_followed: Следует из вашего ответа
  verdict_partly_right: Частично верно
  verdict_wrong: Неверно
  verdict_blank: Нет ответа
  verdict_marked: Проверено вручную
  verdict_full_credit: Полный балл
  verdict_removed: Не учитывается
  followed: Из вашего ответа на {parts} получается {value}.
  followed_trivially: Это делает пункт тривиальным, поэтому баллы не начисляются.
  corrections: Исправления после экзамена
  corrected_full_credit: Начисляется полный балл.
  corrected_remove: Исключено из суммы.
  corrected_accept_mistake: Засчитывается ещё один ответ.
  corrected_credit: Ответ с определённой ошибкой даёт {share} баллов.
  corrected_accept_statement: Засчитывается ещё один выбор.
  corrected_accept_answer: Засчитывается ещё один ответ.
  corrected_solve_with: Решено заново.
  corrected_points: "Установлены баллы: {points}."
  corrected_adjust: "Поправка: {points}."
  corrected_bonus: "Бонус: {points}."
  corrected_deduct: "Вычет: {points}."
  corrected_tolerance: Засчитывается ответ, отличающийся от верного не более чем на {tolerance}.
  corrected_grades: "Теперь оценки такие: {grades}."
  hint_typed: Введите десятичную дробь, а не обыкновенную.
  rule_share_unless_wrong: В задании с несколькими ответами каждый верный выбор даёт равную долю баллов, но при любом неверном выборе баллы не начисляются.
  context: "Предыдущий пункт, здесь на него отвечать не нужно:"
  no_answer: Нет ответа
  practice_position: Задание {number} из {count}
  practice_score: "Верно: {right} из {count}"
  practice_check: Проверить
  practice_next: Следующее задание
  practice_again: Начать заново
  practice_right: Верно.
  practice_wrong: Неверно.
  practice_only_one: Здесь верен только один ответ.
  practice_choose: Сначала выберите ответ.
  practice_type: Сначала введите ответ.
  practice_number: Введите число, например 0,75 или 3/4.
  practice_ambiguous: Это может быть {first} или {second}. Введите число с точкой и без других разделителей.
  practice_formula: Не удаётся прочитать. Проверьте скобки и используйте только данные обозначения.
  practice_brackets: Это можно прочитать по-разному. Добавьте скобки, как в 1/(2*x).
  practice_compare: Сравните свой ответ с этим.
  practice_back: Назад
  practice_skip: Пропустить
  practice_missed: Упущено
  practice_wrongly_chosen: Выбрано ошибочно
  practice_self_mark: У меня верно
  practice_summary: Итоги
  practice_skipped: Без ответа
  practice_mistakes: Ошибки, за которыми стоит следить
  practice_weak_first: Следующий круг начнётся с того, что не получилось.
  practice_forget: Удалить мои ответы
  practice_forget_sure: Удалить все ваши ответы на этой странице?
  practice_not_saved: Этот браузер не сохраняет ответы после перезагрузки.
  practice_no_script: Для этой страницы нужен JavaScript.
  alt_plot: График
  alt_roc: ROC-кривая
  alt_precision_recall: Кривая точности и полноты
  alt_empty_axes: Пустые оси для построения
  alt_densities: Плотности
  alt_scatter: Диаграмма рассеяния
  alt_boundary: Разделяющая граница
  alt_contour_plot: График линий уровня
  alt_horizontal: "Горизонтальная ось: {values}"
  alt_vertical: "Вертикальная ось: {values}"
  alt_range: от {low} до {high}
  alt_contours: "Линии уровня: {levels}"
  alt_guide: Тонкая штриховая линия
  alt_points: Точки
  alt_stems: Отрезки
  alt_bars: Столбцы
  alt_regions: Области
  alt_line: Линия
  alt_marked: Отмечено
  alt_outside: "{series} без точек в пределах осей"
  alt_many: "{series}: всего {count}, между {first} и {last}"
  alt_through: "{series} через {points}"
  alt_at: "{series} в {points}"
  alt_filled: снизу закрашено
  alt_graph: Граф с вершинами {nodes}
  alt_arrows: "Стрелки: {links}"
  alt_edges: "Рёбра: {links}"
  alt_arrow: из {source} в {target}
  alt_edge: "{source} с {target}"
  alt_labelled: "{link} с меткой {label}"
  alt_none: нет
  alt_shaded: "Закрашены: {nodes}"
  alt_network: "Полносвязная сеть. Нейронов в слоях, от входа к выходу: {sizes}"
  alt_into: "В {unit}: {inputs}"
  alt_weight: "{weight} из {unit}"
  alt_bias: смещение {bias}
  alt_tree: Дерево решений
  alt_rule: Если {tests}, то {outcome}
  alt_test: "{feature} равно {value}"
  alt_and: и
  alt_leaf: "Один лист: {outcome}"
  alt_dendrogram: Дендрограмма с листьями {leaves}
  alt_merge: На высоте {height} объединяются {first} и {second}
  alt_cut: Штриховая линия проходит на высоте {height}
  alt_heat_map: Тепловая карта со столбцами {columns}
  alt_by_row: По строкам
  alt_grid_world: Клеточный мир. По строкам сверху и слева направо
  alt_wall: стена
  alt_exit: выход
  alt_empty: пусто
  alt_or: или
  alt_up: вверх
  alt_down: вниз
  alt_left: влево
  alt_right: вправо
  alt_stay: на месте
