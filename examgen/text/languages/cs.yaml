# Model-translated from en.yaml, and not checked by a native speaker.
name: Čeština
decimal_comma: true
words:
  "true": Pravda
  "false": Nepravda
  does_not_exist: Neexistuje
  none_of_the_above: Žádná z uvedených možností
  false_positive_rate: Míra falešně pozitivních
  true_positive_rate: Míra skutečně pozitivních
  recall: Úplnost
  precision: Přesnost
  density: Hustota
  query: Dotaz
  centres: Středy
  name: Jméno
  student_id: Číslo studenta
  signature: Podpis
  room: Místnost
  seat: Místo
  paper: Zadání
  page: Strana {page} z {pages}
  instructions: Pokyny
  scoring: Bodování
  question: Úloha
  points_earned: Získáno
  formula_sheet: Přehled vzorců
  question_count_one: 1 úloha
  question_count: "Počet úloh: {count}"
  points_one: "1\u00a0b."
  points: "{points}\u00a0b."
  item_prefix: Ú
  percent: "{number}\u00a0%"
  answer: Odpověď
  hint_multi: Vyberte všechny správné možnosti.
  hint_matching: Ke každé položce přiřaďte jednu možnost. Možnost se může hodit jednou, vícekrát nebo vůbec.
  hint_digits: "Nejmenší počet platných číslic: {digits}."
  hint_decimals: "Nejmenší počet desetinných míst: {decimals}."
  hint_exact: Uveďte přesnou hodnotu.
  hint_text: Odpovězte jedním nebo dvěma slovy. Na velikosti písmen nezáleží.
  hint_symbols: "Použijte jen tyto symboly: {symbols}."
  hint_formula: "Uveďte vzorec s přesnými čísly: 1/3, ne 0,333. Zapište jej jako 2*a^3/(1 + exp(-b)), se sqrt( ) a ln( )."
  hint_sums: Součet {term} přes {index} = {first}, …, {last} zapište jako sum({term}). Stejně fungují mean( ), median( ), max( ) a min( ).
  hint_working_digits: "Nejmenší počet platných číslic v každém kroku: {digits}."
  how_choice: Kde jsou uvedeny možnosti, zakroužkujte písmeno jediné správné.
  how_choice_sheet: Kde jsou uvedeny možnosti, je správná právě jedna.
  how_multi: Kde máte vybrat všechny správné možnosti, je správná jedna nebo více.
  how_numeric: Číselnou odpověď zapište do pole jako desetinné číslo.
  how_line: Krátkou odpověď zapište do pole.
  how_open: Kde jsou linky, napište na ně odpověď i postup.
  how_sheet: Zvolené možnosti vyznačte v záznamovém archu, který následuje za tímto zadáním.
  how_digits: V každém kroku výpočtu zachovejte alespoň čtyři platné číslice.
  rule_no_penalty: Za chybnou odpověď se body neodečítají.
  rule_penalty: V úloze s jednou správnou možností se za chybnou odpověď odečítá {share} jejích bodů, za vynechanou nic.
  rule_all_or_nothing: V úloze s více odpověďmi se body udělují jen za výběr právě všech správných možností.
  rule_partial_credit: V úloze s více odpověďmi přináší každá správná volba stejný díl bodů a každá chybná jeden díl ubírá, nejvýše do nuly.
  rule_all_blanks: Odpověď s více poli přináší body, jen když jsou všechna správně.
  rule_share_of_blanks: V odpovědi s více poli přináší každé správné pole stejný díl bodů.
  rule_credit: Některé chybné odpovědi se správným postupem přinášejí část bodů.
  rule_follow_through: Pozdější část úlohy je správně i tehdy, plyne-li z vaší odpovědi na dřívější část, pokud ji tato odpověď nečiní triviální, jako třeba 0 nebo 1.
  rule_floor_paper: Součet nemůže klesnout pod nulu.
  rule_floor_question: Žádná úloha se nepočítá za méně než nulu.
  rule_floor_none: Součet může klesnout pod nulu.
  rule_grades: "Známky: {grades}."
  grade_from: "{grade} od {percent}\u00a0%"
  sheet: Záznamový arch
  sheet_page: Záznamový arch {page} z {pages}
  sheet_id: Zapište své číslo studenta zleva do políček a každou číslici vyznačte pod jejím políčkem.
  sheet_mark: "Použijte tmavé pero. Kroužek každé odpovědi vyplňte, zakřížkujte nebo zaškrtněte:"
  sheet_change: Chcete-li značku zrušit, ponechte ji a vyznačte čtvereček se stejným písmenem pod „{take_back}“. Poté vyznačte případnou novou odpověď.
  sheet_take_back: Zrušit
  sheet_marker: "Body: vyplní hodnotitel"
  sheet_keep_clear: Nepište do černých čtverců ani do QR kódů.
  solutions: Řešení
  solution: Řešení
  see: Viz
  rubric: Kritéria hodnocení
  right_answer: Správná odpověď
  wrong_answers: Odkud se berou chybné odpovědi
  credit_given: Postup přináší {share} bodů.
  credit_per_box: Za postup přináší každé chybné pole ještě {share} svých bodů.
  reasons: Tvrzení
  key: Klíč odpovědí
  marked_by_hand: ručně
  marking: List pro hodnotitele
  version: Verze {number}
  papers: Zadání
  values: Mezivýsledky
  attendance: Prezenční listina
  proof: Výtisk ke korektuře
  feedback: Zpětná vazba
  feedback_message: "Dobrý den, {name},\n\nv příloze najdete svůj výsledek a zpětnou vazbu: {title}."
  total: Celkem
  grade: Známka
  score: "{points} z {most}"
  item: Úloha
  your_answer: Vaše odpověď
  outcome: Výsledek
  points_heading: Body
  verdict_right: Správně
  verdict_accepted: Uznáno
  verdict_followed: Navazuje správně
  verdict_partly_right: Částečně správně
  verdict_wrong: Chybně
  verdict_blank: Bez odpovědi
  verdict_marked: Hodnoceno ručně
  verdict_full_credit: Plný počet bodů
  verdict_removed: Nezapočítáno
  followed: Z vaší odpovědi na {parts} vychází {value}.
  followed_trivially: Tím se tato část stává triviální, a proto nepřináší body.
  corrections: Opravy po zkoušce
  corrected_full_credit: Uděluje se plný počet bodů.
  corrected_remove: Toto se do součtu nezapočítává.
  corrected_accept_mistake: Uznává se další odpověď.
  corrected_credit: Odpověď plynoucí z určité chyby přináší {share} bodů.
  corrected_accept_statement: Uznává se další volba.
  corrected_accept_answer: Uznává se další odpověď.
  corrected_solve_with: Toto bylo vyřešeno znovu.
  corrected_points: Počet bodů je stanoven na {points}.
  corrected_adjust: Upraveno o {points}.
  corrected_bonus: "Bonus: {points}."
  corrected_deduct: "Srážka: {points}."
  corrected_tolerance: Uznává se odpověď, která se od klíče liší nejvýše o {tolerance}.
  corrected_grades: "Známky jsou nyní: {grades}."
  hint_typed: Zadejte desetinné číslo, ne zlomek.
  rule_share_unless_wrong: V úloze s více odpověďmi přináší každá správná volba stejný díl bodů, ale s jakoukoli chybnou volbou odpověď nepřináší nic.
  context: "Dřívější část, na kterou se zde neodpovídá:"
  no_answer: Bez odpovědi
  practice_position: Úloha {number} z {count}
  practice_score: "Správně: {right} z {count}"
  practice_check: Zkontrolovat
  practice_next: Další úloha
  practice_again: Začít znovu
  practice_right: Správně.
  practice_wrong: Nesprávně.
  practice_only_one: Zde je správná jen jedna možnost.
  practice_choose: Nejprve vyberte odpověď.
  practice_type: Nejprve zadejte odpověď.
  practice_number: Zadejte číslo, například 0,75 nebo 3/4.
  practice_ambiguous: Může to být {first} nebo {second}. Zadejte to s tečkou a bez dalších oddělovačů.
  practice_formula: To nelze přečíst. Zkontrolujte závorky a použijte jen dané symboly.
  practice_brackets: To lze číst více způsoby. Doplňte závorky jako v 1/(2*x).
  practice_compare: Porovnejte svou odpověď s touto.
  practice_back: Zpět
  practice_skip: Přeskočit
  practice_missed: Opomenuto
  practice_wrongly_chosen: Chybně zvoleno
  practice_self_mark: Mám to správně
  practice_summary: Souhrn
  practice_skipped: Nezodpovězeno
  practice_mistakes: Chyby, na které si dát pozor
  practice_weak_first: Další kolo začne tím, co se nepovedlo.
  practice_forget: Smazat mé odpovědi
  practice_forget_sure: Smazat všechny vaše odpovědi na této stránce?
  practice_not_saved: Tento prohlížeč vaše odpovědi po obnovení stránky neuchová.
  practice_no_script: Tato stránka vyžaduje JavaScript.
  alt_plot: Graf
  alt_roc: Křivka ROC
  alt_precision_recall: Křivka přesnosti a úplnosti
  alt_empty_axes: Prázdné osy k zakreslení
  alt_densities: Hustoty
  alt_scatter: Bodový graf
  alt_boundary: Rozhodovací hranice
  alt_contour_plot: Vrstevnicový graf
  alt_horizontal: "Vodorovná osa: {values}"
  alt_vertical: "Svislá osa: {values}"
  alt_range: od {low} do {high}
  alt_contours: Vrstevnice pro {levels}
  alt_guide: Tenká přerušovaná čára
  alt_points: Body
  alt_stems: Úsečky
  alt_bars: Sloupce
  alt_regions: Oblasti
  alt_line: Čára
  alt_marked: Vyznačeno
  alt_outside: "{series} bez bodu v rozsahu os"
  alt_many: "{series}: v počtu {count}, mezi {first} a {last}"
  alt_through: "{series} přes {points}"
  alt_at: "{series} v {points}"
  alt_filled: zespodu stínováno
  alt_graph: Graf s uzly {nodes}
  alt_arrows: "Šipky: {links}"
  alt_edges: "Hrany: {links}"
  alt_arrow: "{source} do {target}"
  alt_edge: "{source} s {target}"
  alt_labelled: "{link} s popiskem {label}"
  alt_none: žádné
  alt_shaded: "Stínované: {nodes}"
  alt_network: "Plně propojená síť. Jednotky ve vrstvách od vstupu k výstupu: {sizes}"
  alt_into: "Do {unit}: {inputs}"
  alt_weight: "{weight} z {unit}"
  alt_bias: bias {bias}
  alt_tree: Rozhodovací strom
  alt_rule: Pokud {tests}, pak {outcome}
  alt_test: "{feature} je {value}"
  alt_and: a
  alt_leaf: "Jeden list: {outcome}"
  alt_dendrogram: Dendrogram s listy {leaves}
  alt_merge: Ve výšce {height} se spojuje {first} a {second}
  alt_cut: Přerušovaná čára řeže ve výšce {height}
  alt_heat_map: Teplotní mapa se sloupci {columns}
  alt_by_row: Po řádcích
  alt_grid_world: Mřížkový svět. Po řádcích shora a zleva doprava
  alt_wall: zeď
  alt_exit: východ
  alt_empty: prázdné
  alt_or: nebo
  alt_up: nahoru
  alt_down: dolů
  alt_left: vlevo
  alt_right: vpravo
  alt_stay: zůstat
