# Every fixed word that students read. A name in braces is filled in.
# The other languages have the same keys; a word that one of them lacks is printed in English.
name: English
decimal_comma: false
words:
  # Options, and labels in figures.
  "true": "True"
  "false": "False"
  does_not_exist: Does not exist
  none_of_the_above: None of the above
  false_positive_rate: False positive rate
  true_positive_rate: True positive rate
  recall: Recall
  precision: Precision
  density: Density
  query: Query
  centres: Centres
  # Papers.
  name: Name
  student_id: Student ID
  signature: Signature
  room: Room
  seat: Seat
  paper: Paper
  page: Page {page} of {pages}
  instructions: Instructions
  scoring: Scoring
  question: Question
  points_earned: Earned
  formula_sheet: Formula sheet
  question_count_one: 1 question
  question_count: "{count} questions"
  points_one: 1 point
  points: "{points} points"
  item_prefix: Q
  percent: "{number}%"
  answer: Answer
  hint_multi: Choose all that apply.
  hint_matching: Choose one match for each. An option may fit once, more than once or not at all.
  hint_digits: Give at least {digits} significant digits.
  hint_decimals: Round to {decimals} or more decimal places.
  hint_exact: Give the exact value.
  hint_text: Answer in a word or two. Capitals do not matter.
  hint_symbols: "Use no symbols but these: {symbols}."
  hint_formula: "Give a formula with exact numbers: 1/3, not 0.333. Type it like 2*a^3/(1 + exp(-b)), with sqrt( ) and ln( )."
  hint_sums: Type the sum of {term} over {index} = {first}, …, {last} as sum({term}). mean( ), median( ), max( ) and min( ) work alike.
  hint_working_digits: Keep at least {digits} significant digits in every step.
  how_choice: Where options are given, circle the letter of the one right answer.
  how_choice_sheet: Where options are given, one is right.
  how_multi: Where a question says to choose all that apply, one or more options are right.
  how_numeric: Write a numeric answer in its box as a decimal number.
  how_line: Write a short answer in its box.
  how_open: Where there are lines, write your answer on them and show your work.
  how_sheet: Mark the options that you choose on the answer sheet, which follows this paper.
  how_digits: Keep at least four significant digits in every step of a calculation.
  rule_no_penalty: A wrong answer costs nothing.
  rule_penalty: In a question with one right option, a wrong answer costs {share} of its points and a blank costs nothing.
  rule_all_or_nothing: Choosing all that apply earns points only for exactly the right options.
  rule_partial_credit: In choosing all that apply, each right choice earns an equal share of the points and each wrong choice takes one share back, down to zero.
  rule_all_blanks: An answer with several entries earns points only if all are right.
  rule_share_of_blanks: In an answer with several entries, each right one earns an equal share.
  rule_credit: Some wrong answers that show the right method earn a share of the points.
  rule_follow_through: A later part of a question is also right if it follows from your own answer to an earlier part, unless that answer makes it trivial, as 0 or 1 would.
  rule_floor_paper: The total cannot fall below zero.
  rule_floor_question: No question counts less than zero.
  rule_floor_none: The total can fall below zero.
  rule_grades: "Grades: {grades}."
  grade_from: "{grade} from {percent}%"
  # The answer sheet.
  sheet: Answer sheet
  sheet_page: Answer sheet {page} of {pages}
  sheet_id: Write the digits of your student ID in the boxes, from the left, and mark each digit below its box.
  sheet_mark: "Use a dark pen. Fill, cross or tick the circle of each answer:"
  sheet_change: To take a mark back, leave it as it is and mark the square with the same letter under “{take_back}”. Then mark your new answer, if you have one.
  sheet_take_back: Take back
  sheet_marker: "Points: for the marker only"
  sheet_keep_clear: Do not write on the black squares or the QR codes.
  # Solutions and the staff's sheets.
  solutions: Solutions
  solution: Solution
  see: See
  rubric: Rubric
  right_answer: Right answer
  wrong_answers: Where the wrong answers come from
  credit_given: The method earns {share} of the points.
  credit_per_box: For the method, each wrong entry still earns {share} of its points.
  reasons: The statements
  key: Answer key
  marked_by_hand: by hand
  marking: Markers’ sheet
  version: Version {number}
  papers: Papers
  values: Intermediate values
  attendance: Attendance list
  proof: Proof copy
  # Feedback.
  feedback: Feedback
  feedback_message: "Dear {name},\n\nyour result and feedback for {title} are attached."
  total: Total
  grade: Grade
  score: "{points} of {most}"
  item: Item
  your_answer: Your answer
  outcome: Outcome
  points_heading: Points
  verdict_right: Right
  verdict_accepted: Accepted
  verdict_followed: Follows through
  verdict_partly_right: Partly right
  verdict_wrong: Wrong
  verdict_blank: No answer
  verdict_marked: Marked by hand
  verdict_full_credit: Full credit
  verdict_removed: Not counted
  followed: From your own answer to {parts}, the result is {value}.
  followed_trivially: That makes this part trivial, so it earns nothing.
  corrections: Corrections after the exam
  corrected_full_credit: Full credit is given.
  corrected_remove: This is taken out of the total.
  corrected_accept_mistake: A further answer is accepted.
  corrected_credit: The answer of one mistake earns {share} of the points.
  corrected_accept_statement: A further choice is accepted.
  corrected_accept_answer: A further answer is accepted.
  corrected_solve_with: This was solved again.
  corrected_points: The points are set to {points}.
  corrected_adjust: Adjusted by {points}.
  corrected_bonus: "Bonus: {points}."
  corrected_deduct: "Deduction: {points}."
  corrected_tolerance: An answer within {tolerance} of the key is accepted.
  corrected_grades: "The grades are now: {grades}."
  # Learning platforms and the practice page.
  hint_typed: Type a decimal number, not a fraction.
  rule_share_unless_wrong: In choosing all that apply, each right choice earns an equal share of the points, but with any wrong choice the answer earns nothing.
  context: "An earlier part, not to be answered here:"
  no_answer: No answer
  practice_position: Question {number} of {count}
  practice_score: "{right} of {count} right"
  practice_check: Check
  practice_next: Next question
  practice_again: Start again
  practice_right: Right.
  practice_wrong: Not right.
  practice_only_one: Only one option is right here.
  practice_choose: Choose an answer first.
  practice_type: Type an answer first.
  practice_number: Type a number, such as 0.75 or 3/4.
  practice_ambiguous: That could be {first} or {second}. Type it with a point and no other separator.
  practice_formula: That cannot be read. Check the brackets, and use only the symbols that are given.
  practice_brackets: That can be read in more than one way. Add brackets, as in 1/(2*x).
  practice_compare: Compare your answer with this one.
  practice_back: Back
  practice_skip: Skip
  practice_missed: Missed
  practice_wrongly_chosen: Wrongly chosen
  practice_self_mark: I got it right
  practice_summary: Summary
  practice_skipped: Not answered
  practice_mistakes: Mistakes to watch for
  practice_weak_first: The next round starts with what went wrong.
  practice_forget: Forget my answers
  practice_forget_sure: Forget all your answers on this page?
  practice_not_saved: This browser does not keep your answers after a reload.
  practice_no_script: This page needs JavaScript.
  # Descriptions of figures, for screen readers.
  alt_plot: Plot
  alt_roc: ROC curve
  alt_precision_recall: Precision-recall curve
  alt_empty_axes: Empty axes to draw on
  alt_densities: Densities
  alt_scatter: Scatter plot
  alt_boundary: Decision boundary
  alt_contour_plot: Contour plot
  alt_horizontal: "Horizontal axis: {values}"
  alt_vertical: "Vertical axis: {values}"
  alt_range: from {low} to {high}
  alt_contours: Contours at {levels}
  alt_guide: Thin dashed line
  alt_points: Points
  alt_stems: Stems
  alt_bars: Bars
  alt_regions: Regions
  alt_line: Line
  alt_marked: Marked
  alt_outside: "{series} with no point inside the axes"
  alt_many: "{series}: {count} of them, between {first} and {last}"
  alt_through: "{series} through {points}"
  alt_at: "{series} at {points}"
  alt_filled: shaded below
  alt_graph: Graph with the nodes {nodes}
  alt_arrows: "Arrows: {links}"
  alt_edges: "Edges: {links}"
  alt_arrow: "{source} to {target}"
  alt_edge: "{source} with {target}"
  alt_labelled: "{link} labelled {label}"
  alt_none: none
  alt_shaded: "Shaded: {nodes}"
  alt_network: "Fully connected network. Units in each layer, from input to output: {sizes}"
  alt_into: "Into {unit}: {inputs}"
  alt_weight: "{weight} from {unit}"
  alt_bias: bias {bias}
  alt_tree: Decision tree
  alt_rule: If {tests}, then {outcome}
  alt_test: "{feature} is {value}"
  alt_and: and
  alt_leaf: "One leaf: {outcome}"
  alt_dendrogram: Dendrogram with the leaves {leaves}
  alt_merge: At {height}, {first} joins {second}
  alt_cut: A dashed line cuts at {height}
  alt_heat_map: Heat map with the columns {columns}
  alt_by_row: By row
  alt_grid_world: Grid world. By row from the top, and from left to right
  alt_wall: wall
  alt_exit: exit
  alt_empty: empty
  alt_or: or
  alt_up: up
  alt_down: down
  alt_left: left
  alt_right: right
  alt_stay: stay
