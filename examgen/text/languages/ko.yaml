# Model-translated from en.yaml, and not checked by a native speaker.
name: 한국어
decimal_comma: false
words:
  "true": 참
  "false": 거짓
  does_not_exist: 존재하지 않음
  none_of_the_above: 정답 없음
  false_positive_rate: 거짓 양성률
  true_positive_rate: 참 양성률
  recall: 재현율
  precision: 정밀도
  density: 밀도
  query: 쿼리
  centres: 중심
  name: 이름
  student_id: 학번
  signature: 서명
  room: 시험실
  seat: 좌석
  paper: 시험지
  page: "{page} / {pages}쪽"
  instructions: 유의 사항
  scoring: 채점 기준
  question: 문항
  points_earned: 득점
  formula_sheet: 공식표
  question_count_one: 1문항
  question_count: "{count}문항"
  points_one: 1점
  points: "{points}점"
  item_prefix: 문
  percent: "{number}%"
  answer: 답
  hint_multi: 해당하는 것을 모두 고르시오.
  hint_matching: 각 항목에 맞는 것을 하나씩 고르시오. 보기는 한 번 또는 여러 번 쓰이거나 쓰이지 않을 수 있습니다.
  hint_digits: 유효숫자 {digits}자리 이상으로 쓰시오.
  hint_decimals: 소수점 아래 {decimals}자리 이상으로 쓰시오.
  hint_exact: 정확한 값을 쓰시오.
  hint_text: 한두 단어로 답하시오. 대소문자는 구분하지 않습니다.
  hint_symbols: "다음 기호만 사용하시오: {symbols}."
  hint_formula: 정확한 수를 사용한 식으로 답하시오(0.333이 아니라 1/3). 2*a^3/(1 + exp(-b))처럼 쓰고 sqrt( )와 ln( )을 사용하시오.
  hint_sums: "{index} = {first}, …, {last}에 대한 {term}의 합은 sum({term}) 형태로 쓰시오. mean( ), median( ), max( ), min( )도 같습니다."
  hint_working_digits: 모든 단계에서 유효숫자를 {digits}자리 이상 유지하시오.
  how_choice: 보기가 있는 문항은 정답 하나의 기호에 동그라미를 치시오.
  how_choice_sheet: 보기가 있는 문항은 정답이 하나입니다.
  how_multi: 모두 고르는 문항은 정답이 하나 이상입니다.
  how_numeric: 수치 답은 칸에 소수로 쓰시오.
  how_line: 단답은 칸에 쓰시오.
  how_open: 줄이 있는 곳에는 답과 풀이 과정을 쓰시오.
  how_sheet: 고른 보기를 이 시험지 뒤의 답안지에 표시하시오.
  how_digits: 계산의 모든 단계에서 유효숫자를 네 자리 이상 유지하시오.
  rule_no_penalty: 오답은 감점하지 않습니다.
  rule_penalty: 정답이 하나인 문항에서 오답은 배점의 {share}만큼 감점하고, 무응답은 감점하지 않습니다.
  rule_all_or_nothing: 모두 고르는 문항은 정답만 빠짐없이 고른 경우에만 점수를 줍니다.
  rule_partial_credit: 모두 고르는 문항은 맞게 고른 보기마다 같은 몫의 점수를 주고, 틀리게 고른 보기마다 한 몫을 뺍니다(최저 0점).
  rule_all_blanks: 칸이 여러 개인 답은 모두 맞아야 점수를 줍니다.
  rule_share_of_blanks: 칸이 여러 개인 답은 맞은 칸마다 같은 몫의 점수를 줍니다.
  rule_credit: 풀이 방법이 옳은 일부 오답에는 부분 점수를 줍니다.
  rule_follow_through: 뒤의 소문항은 앞 소문항에 쓴 자신의 답에서 올바르게 이어지면 정답으로 인정합니다. 단, 0이나 1처럼 그 답 때문에 문제가 자명해지는 경우는 제외합니다.
  rule_floor_paper: 총점은 0점 미만이 되지 않습니다.
  rule_floor_question: 어떤 문항도 0점 미만이 되지 않습니다.
  rule_floor_none: 총점은 0점 미만이 될 수 있습니다.
  rule_grades: "등급: {grades}."
  grade_from: "{percent}% 이상 {grade}"
  sheet: 답안지
  sheet_page: 답안지 {page} / {pages}
  sheet_id: 학번의 숫자를 왼쪽부터 칸에 쓰고, 각 칸 아래에 해당 숫자를 표시하시오.
  sheet_mark: "진한 펜을 사용하시오. 답의 원을 칠하거나 X 또는 체크 표시를 하시오:"
  sheet_change: 표시를 취소하려면 그대로 두고 “{take_back}” 아래에서 같은 기호의 네모에 표시하시오. 새 답이 있으면 그다음에 표시하시오.
  sheet_take_back: 취소
  sheet_marker: "점수: 채점자 기입란"
  sheet_keep_clear: 검은 네모나 QR 코드 위에는 쓰지 마시오.
  solutions: 정답 및 풀이
  solution: 풀이
  see: 참고
  rubric: 채점 기준표
  right_answer: 정답
  wrong_answers: 오답의 원인
  credit_given: 풀이 방법에 배점의 {share}만큼 줍니다.
  credit_per_box: 풀이 방법을 인정하여 틀린 칸에도 배점의 {share}만큼 줍니다.
  reasons: 각 진술
  key: 정답표
  marked_by_hand: 수기 채점
  marking: 채점자용 자료
  version: 버전 {number}
  papers: 시험지
  values: 중간 계산값
  attendance: 출석부
  proof: 검토용 사본
  feedback: 피드백
  feedback_message: "{name} 님께,\n\n{title}의 결과와 피드백을 첨부합니다."
  total: 총점
  grade: 등급
  score: "{points} / {most}"
  item: 문항
  your_answer: 제출한 답
  outcome: 결과
  points_heading: 점수
  verdict_right: 정답
  verdict_accepted: 정답 인정
  verdict_followed: 앞의 답과 일관됨
  verdict_partly_right: 부분 정답
  verdict_wrong: 오답
  verdict_blank: 무응답
  verdict_marked: 수기 채점
  verdict_full_credit: 만점
  verdict_removed: 채점 제외
  followed: "{parts}에 쓴 답에 따르면 결과는 {value}입니다."
  followed_trivially: 이 경우 소문항이 자명해지므로 점수가 없습니다.
  corrections: 시험 후 정정
  corrected_full_credit: 만점을 줍니다.
  corrected_remove: 총점에서 제외합니다.
  corrected_accept_mistake: 다른 답도 인정합니다.
  corrected_credit: 특정 실수로 나온 답에 배점의 {share}만큼 줍니다.
  corrected_accept_statement: 다른 선택도 인정합니다.
  corrected_accept_answer: 다른 답도 인정합니다.
  corrected_solve_with: 다시 풀었습니다.
  corrected_points: "확정 점수: {points}."
  corrected_adjust: "조정: {points}."
  corrected_bonus: "가산점: {points}."
  corrected_deduct: "감점: {points}."
  corrected_tolerance: 정답과의 차이가 {tolerance} 이내인 답을 인정합니다.
  corrected_grades: "변경된 등급: {grades}."
  hint_typed: 분수가 아닌 소수로 입력하시오.
  rule_share_unless_wrong: 모두 고르는 문항은 맞게 고른 보기마다 같은 몫의 점수를 주지만, 하나라도 틀리게 고르면 점수가 없습니다.
  context: "앞의 소문항(여기서는 답하지 않음):"
  no_answer: 무응답
  practice_position: 문항 {number} / {count}
  practice_score: "{count}문항 중 {right}문항 정답"
  practice_check: 확인
  practice_next: 다음 문항
  practice_again: 다시 시작
  practice_right: 맞았습니다.
  practice_wrong: 틀렸습니다.
  practice_only_one: 여기서는 정답이 하나뿐입니다.
  practice_choose: 먼저 답을 고르세요.
  practice_type: 먼저 답을 입력하세요.
  practice_number: 0.75나 3/4 같은 수를 입력하세요.
  practice_ambiguous: "{first} 또는 {second}일 수 있습니다. 소수점만 쓰고 다른 구분 기호는 쓰지 마세요."
  practice_formula: 읽을 수 없습니다. 괄호를 확인하고 주어진 기호만 사용하세요.
  practice_brackets: 여러 가지로 읽힐 수 있습니다. 1/(2*x)처럼 괄호를 넣으세요.
  practice_compare: 자신의 답을 이것과 비교하세요.
  practice_back: 뒤로
  practice_skip: 건너뛰기
  practice_missed: 놓침
  practice_wrongly_chosen: 잘못 고름
  practice_self_mark: 맞혔습니다
  practice_summary: 요약
  practice_skipped: 답하지 않음
  practice_mistakes: 주의할 실수
  practice_weak_first: 다음 회차는 틀린 문항부터 시작합니다.
  practice_forget: 내 답 지우기
  practice_forget_sure: 이 페이지의 답을 모두 지울까요?
  practice_not_saved: 이 브라우저는 새로 고침 후 답을 보관하지 않습니다.
  practice_no_script: 이 페이지에는 JavaScript가 필요합니다.
  alt_plot: 그래프
  alt_roc: ROC 곡선
  alt_precision_recall: 정밀도-재현율 곡선
  alt_empty_axes: 그리기용 빈 좌표축
  alt_densities: 밀도
  alt_scatter: 산점도
  alt_boundary: 결정 경계
  alt_contour_plot: 등고선도
  alt_horizontal: "가로축: {values}"
  alt_vertical: "세로축: {values}"
  alt_range: "{low}부터 {high}까지"
  alt_contours: "등고선: {levels}"
  alt_guide: 가는 점선
  alt_points: 점
  alt_stems: 세로선
  alt_bars: 막대
  alt_regions: 영역
  alt_line: 선
  alt_marked: 표시
  alt_outside: "{series}: 축 범위 안에 점 없음"
  alt_many: "{series}: {first}부터 {last} 사이에 {count}개"
  alt_through: "{series}: {points} 통과"
  alt_at: "{series}: {points}"
  alt_filled: 아래쪽 음영
  alt_graph: 노드가 {nodes}인 그래프
  alt_arrows: "화살표: {links}"
  alt_edges: "간선: {links}"
  alt_arrow: "{source}에서 {target}"
  alt_edge: "{source} 및 {target}"
  alt_labelled: "{link}(레이블 {label})"
  alt_none: 없음
  alt_shaded: "음영: {nodes}"
  alt_network: "완전 연결 신경망. 입력부터 출력까지 층별 유닛 수: {sizes}"
  alt_into: "{unit}의 입력: {inputs}"
  alt_weight: "{unit}에서 {weight}"
  alt_bias: 편향 {bias}
  alt_tree: 결정 트리
  alt_rule: "{tests}이면 {outcome}"
  alt_test: "{feature} 값이 {value}"
  alt_and: 그리고
  alt_leaf: "잎 하나: {outcome}"
  alt_dendrogram: 잎이 {leaves}인 덴드로그램
  alt_merge: 높이 {height}에서 {first} 및 {second} 병합
  alt_cut: 점선이 높이 {height}에서 자름
  alt_heat_map: 열이 {columns}인 히트맵
  alt_by_row: 행별
  alt_grid_world: 격자 세계. 위쪽 행부터, 왼쪽에서 오른쪽으로
  alt_wall: 벽
  alt_exit: 출구
  alt_empty: 빈칸
  alt_or: 또는
  alt_up: 위
  alt_down: 아래
  alt_left: 왼쪽
  alt_right: 오른쪽
  alt_stay: 제자리
