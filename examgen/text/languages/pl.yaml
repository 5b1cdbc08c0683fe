# Model-translated from en.yaml, and not checked by a native speaker.
name: Polski
decimal_comma: true
words:
  "true": Prawda
  "false": Fałsz
  does_not_exist: Nie istnieje
  none_of_the_above: Żadna z powyższych
  false_positive_rate: Odsetek fałszywie dodatnich
  true_positive_rate: Odsetek prawdziwie dodatnich
  recall: Czułość
  precision: Precyzja
  density: Gęstość
  query: Zapytanie
  centres: Środki
  name: Imię i nazwisko
  student_id: Numer albumu
  signature: Podpis
  room: Sala
  seat: Miejsce
  paper: Arkusz
  page: Strona {page} z {pages}
  instructions: Instrukcja
  scoring: Punktacja
  question: Zadanie
  points_earned: Uzyskane
  formula_sheet: Karta wzorów
  question_count_one: 1 zadanie
  question_count: "Liczba zadań: {count}"
  points_one: "1\u00a0pkt"
  points: "{points}\u00a0pkt"
  item_prefix: Z
  percent: "{number}%"
  answer: Odpowiedź
  hint_multi: Wybierz wszystkie poprawne odpowiedzi.
  hint_matching: Dopasuj po jednej odpowiedzi. Odpowiedź może pasować raz, kilka razy lub wcale.
  hint_digits: "Minimalna liczba cyfr znaczących: {digits}."
  hint_decimals: "Minimalna liczba miejsc po przecinku: {decimals}."
  hint_exact: Podaj dokładną wartość.
  hint_text: Odpowiedz jednym lub dwoma słowami. Wielkość liter nie ma znaczenia.
  hint_symbols: "Używaj tylko tych symboli: {symbols}."
  hint_formula: "Podaj wzór z dokładnymi liczbami: 1/3, a nie 0,333. Zapisz go jak 2*a^3/(1 + exp(-b)), używając sqrt( ) i ln( )."
  hint_sums: Sumę {term} po {index} = {first}, …, {last} zapisz jako sum({term}). Tak samo działają mean( ), median( ), max( ) i min( ).
  hint_working_digits: "Minimalna liczba cyfr znaczących w każdym kroku: {digits}."
  how_choice: Tam, gdzie podano odpowiedzi, zakreśl literę jedynej poprawnej.
  how_choice_sheet: Tam, gdzie podano odpowiedzi, jedna jest poprawna.
  how_multi: Tam, gdzie należy wybrać wszystkie poprawne odpowiedzi, poprawna jest co najmniej jedna.
  how_numeric: Odpowiedź liczbową wpisz w pole w zapisie dziesiętnym.
  how_line: Krótką odpowiedź wpisz w pole.
  how_open: Tam, gdzie są linie, zapisz na nich odpowiedź wraz z obliczeniami.
  how_sheet: Wybrane odpowiedzi zaznacz na karcie odpowiedzi, która następuje po tym arkuszu.
  how_digits: W każdym kroku obliczeń zachowaj co najmniej cztery cyfry znaczące.
  rule_no_penalty: Za błędną odpowiedź nie odejmuje się punktów.
  rule_penalty: W zadaniu z jedną poprawną odpowiedzią błędna odpowiedź kosztuje {share} jego punktów, a brak odpowiedzi nic nie kosztuje.
  rule_all_or_nothing: W zadaniu wielokrotnego wyboru punkty daje tylko wybór dokładnie poprawnych odpowiedzi.
  rule_partial_credit: W zadaniu wielokrotnego wyboru każdy poprawny wybór daje równą część punktów, a każdy błędny odbiera jedną część, najwyżej do zera.
  rule_all_blanks: Odpowiedź z kilkoma polami daje punkty tylko wtedy, gdy wszystkie są poprawne.
  rule_share_of_blanks: W odpowiedzi z kilkoma polami każde poprawne pole daje równą część punktów.
  rule_credit: Niektóre błędne odpowiedzi z poprawną metodą dają część punktów.
  rule_follow_through: Dalszy podpunkt jest poprawny także wtedy, gdy wynika z Twojej odpowiedzi na wcześniejszy, chyba że ta czyni go trywialnym, jak 0 lub 1.
  rule_floor_paper: Suma nie może spaść poniżej zera.
  rule_floor_question: Żadne zadanie nie daje mniej niż zero.
  rule_floor_none: Suma może spaść poniżej zera.
  rule_grades: "Oceny: {grades}."
  grade_from: "{grade} od {percent}%"
  sheet: Karta odpowiedzi
  sheet_page: Karta odpowiedzi {page} z {pages}
  sheet_id: Wpisz cyfry numeru albumu w kratki, od lewej, i zaznacz każdą cyfrę pod jej kratką.
  sheet_mark: "Użyj ciemnego długopisu. Zamaluj, przekreśl lub odhacz kółko każdej odpowiedzi:"
  sheet_change: Aby wycofać zaznaczenie, zostaw je i zaznacz kwadrat z tą samą literą pod „{take_back}”. Następnie zaznacz ewentualną nową odpowiedź.
  sheet_take_back: Wycofaj
  sheet_marker: "Punkty: wypełnia sprawdzający"
  sheet_keep_clear: Nie pisz po czarnych kwadratach ani kodach QR.
  solutions: Rozwiązania
  solution: Rozwiązanie
  see: Zobacz
  rubric: Schemat oceniania
  right_answer: Poprawna odpowiedź
  wrong_answers: Skąd biorą się błędne odpowiedzi
  credit_given: Metoda daje {share} punktów.
  credit_per_box: Za metodę każde błędne pole daje jeszcze {share} swoich punktów.
  reasons: Stwierdzenia
  key: Klucz odpowiedzi
  marked_by_hand: ręcznie
  marking: Karta oceniania
  version: Wersja {number}
  papers: Arkusze
  values: Wartości pośrednie
  attendance: Lista obecności
  proof: Egzemplarz do korekty
  feedback: Informacja zwrotna
  feedback_message: "Dzień dobry, {name},\n\nw załączniku znajdują się wynik i informacja zwrotna: {title}."
  total: Razem
  grade: Ocena
  score: "{points} z {most}"
  item: Zadanie
  your_answer: Twoja odpowiedź
  outcome: Wynik
  points_heading: Punkty
  verdict_right: Poprawna
  verdict_accepted: Uznana
  verdict_followed: Konsekwentna
  verdict_partly_right: Częściowo poprawna
  verdict_wrong: Błędna
  verdict_blank: Brak odpowiedzi
  verdict_marked: Oceniona ręcznie
  verdict_full_credit: Pełna punktacja
  verdict_removed: Nie liczy się
  followed: Z Twojej odpowiedzi na {parts} wynika {value}.
  followed_trivially: To czyni ten podpunkt trywialnym, więc nie daje on punktów.
  corrections: Korekty po egzaminie
  corrected_full_credit: Przyznano pełną liczbę punktów.
  corrected_remove: Wyłączono z sumy.
  corrected_accept_mistake: Uznano dodatkową odpowiedź.
  corrected_credit: Odpowiedź wynikająca z pewnego błędu daje {share} punktów.
  corrected_accept_statement: Uznano dodatkowy wybór.
  corrected_accept_answer: Uznano dodatkową odpowiedź.
  corrected_solve_with: Rozwiązano ponownie.
  corrected_points: Liczbę punktów ustalono na {points}.
  corrected_adjust: "Korekta: {points}."
  corrected_bonus: "Premia: {points}."
  corrected_deduct: "Potrącenie: {points}."
  corrected_tolerance: Uznaje się odpowiedź różniącą się od klucza najwyżej o {tolerance}.
  corrected_grades: "Obecne oceny: {grades}."
  hint_typed: Wpisz liczbę dziesiętną, a nie ułamek zwykły.
  rule_share_unless_wrong: W zadaniu wielokrotnego wyboru każdy poprawny wybór daje równą część punktów, ale przy jakimkolwiek błędnym wyborze odpowiedź nie daje nic.
  context: "Wcześniejszy podpunkt, na który tu się nie odpowiada:"
  no_answer: Brak odpowiedzi
  practice_position: Zadanie {number} z {count}
  practice_score: "Poprawne: {right} z {count}"
  practice_check: Sprawdź
  practice_next: Następne zadanie
  practice_again: Zacznij od nowa
  practice_right: Dobrze.
  practice_wrong: Źle.
  practice_only_one: Tu tylko jedna odpowiedź jest poprawna.
  practice_choose: Najpierw wybierz odpowiedź.
  practice_type: Najpierw wpisz odpowiedź.
  practice_number: Wpisz liczbę, np. 0,75 lub 3/4.
  practice_ambiguous: To może być {first} lub {second}. Wpisz z kropką i bez innych separatorów.
  practice_formula: Nie da się tego odczytać. Sprawdź nawiasy i używaj tylko podanych symboli.
  practice_brackets: Można to odczytać na kilka sposobów. Dodaj nawiasy, jak w 1/(2*x).
  practice_compare: Porównaj swoją odpowiedź z tą.
  practice_back: Wstecz
  practice_skip: Pomiń
  practice_missed: Pominięta
  practice_wrongly_chosen: Błędnie wybrana
  practice_self_mark: Mam dobrze
  practice_summary: Podsumowanie
  practice_skipped: Bez odpowiedzi
  practice_mistakes: Błędy, na które warto uważać
  practice_weak_first: Następna runda zaczyna się od tego, co poszło źle.
  practice_forget: Usuń moje odpowiedzi
  practice_forget_sure: Usunąć wszystkie Twoje odpowiedzi na tej stronie?
  practice_not_saved: Ta przeglądarka nie zachowuje odpowiedzi po odświeżeniu.
  practice_no_script: Ta strona wymaga JavaScriptu.
  alt_plot: Wykres
  alt_roc: Krzywa ROC
  alt_precision_recall: Krzywa precyzja-czułość
  alt_empty_axes: Pusty układ współrzędnych do rysowania
  alt_densities: Gęstości
  alt_scatter: Wykres punktowy
  alt_boundary: Granica decyzyjna
  alt_contour_plot: Wykres poziomicowy
  alt_horizontal: "Oś pozioma: {values}"
  alt_vertical: "Oś pionowa: {values}"
  alt_range: od {low} do {high}
  alt_contours: Poziomice dla {levels}
  alt_guide: Cienka linia przerywana
  alt_points: Punkty
  alt_stems: Prążki
  alt_bars: Słupki
  alt_regions: Obszary
  alt_line: Linia
  alt_marked: Zaznaczone
  alt_outside: "{series} bez punktów w zakresie osi"
  alt_many: "{series}: w liczbie {count}, między {first} a {last}"
  alt_through: "{series} przez {points}"
  alt_at: "{series} w {points}"
  alt_filled: z cieniowaniem poniżej
  alt_graph: Graf o wierzchołkach {nodes}
  alt_arrows: "Strzałki: {links}"
  alt_edges: "Krawędzie: {links}"
  alt_arrow: "{source} do {target}"
  alt_edge: "{source} z {target}"
  alt_labelled: "{link} z etykietą {label}"
  alt_none: brak
  alt_shaded: "Zacieniowane: {nodes}"
  alt_network: "Sieć w pełni połączona. Jednostki w warstwach, od wejścia do wyjścia: {sizes}"
  alt_into: "Do {unit}: {inputs}"
  alt_weight: "{weight} z {unit}"
  alt_bias: wyraz wolny {bias}
  alt_tree: Drzewo decyzyjne
  alt_rule: Jeśli {tests}, to {outcome}
  alt_test: "{feature} ma wartość {value}"
  alt_and: i
  alt_leaf: "Jeden liść: {outcome}"
  alt_dendrogram: Dendrogram o liściach {leaves}
  alt_merge: Na wysokości {height} łączą się {first} i {second}
  alt_cut: Linia przerywana tnie na wysokości {height}
  alt_heat_map: Mapa cieplna o kolumnach {columns}
  alt_by_row: Wierszami
  alt_grid_world: Świat siatki. Wierszami od góry i od lewej do prawej
  alt_wall: ściana
  alt_exit: wyjście
  alt_empty: puste
  alt_or: lub
  alt_up: góra
  alt_down: dół
  alt_left: lewo
  alt_right: prawo
  alt_stay: zostań
