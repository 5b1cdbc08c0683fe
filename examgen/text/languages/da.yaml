# Model-translated from en.yaml, and not checked by a native speaker.
name: Dansk
decimal_comma: true
words:
  "true": Sandt
  "false": Falsk
  does_not_exist: Findes ikke
  none_of_the_above: Ingen af ovenstående
  false_positive_rate: Falsk positiv-rate
  true_positive_rate: Sand positiv-rate
  recall: Recall
  precision: Præcision
  density: Tæthed
  query: Forespørgsel
  centres: Centre
  name: Navn
  student_id: Studienummer
  signature: Underskrift
  room: Lokale
  seat: Plads
  paper: Opgavesæt
  page: Side {page} af {pages}
  instructions: Vejledning
  scoring: Pointgivning
  question: Spørgsmål
  points_earned: Opnået
  formula_sheet: Formelsamling
  question_count_one: 1 spørgsmål
  question_count: "{count} spørgsmål"
  points_one: 1 point
  points: "{points} point"
  item_prefix: S
  percent: "{number}\u00a0%"
  answer: Svar
  hint_multi: Vælg alle de rigtige svar.
  hint_matching: Vælg én mulighed til hver. En mulighed kan passe én gang, flere gange eller slet ikke.
  hint_digits: Angiv mindst {digits} betydende cifre.
  hint_decimals: Afrund til {decimals} eller flere decimaler.
  hint_exact: Angiv den eksakte værdi.
  hint_text: Svar med et eller to ord. Store og små bogstaver er underordnet.
  hint_symbols: "Brug kun disse symboler: {symbols}."
  hint_formula: "Angiv en formel med eksakte tal: 1/3, ikke 0,333. Skriv den som 2*a^3/(1 + exp(-b)), med sqrt( ) og ln( )."
  hint_sums: Skriv summen af {term} over {index} = {first}, …, {last} som sum({term}). Tilsvarende mean( ), median( ), max( ) og min( ).
  hint_working_digits: Behold mindst {digits} betydende cifre i hvert trin.
  how_choice: Hvor der er svarmuligheder, skal du sætte ring om bogstavet ved det ene rigtige svar.
  how_choice_sheet: Hvor der er svarmuligheder, er én rigtig.
  how_multi: Hvor du skal vælge alle de rigtige svar, er én eller flere muligheder rigtige.
  how_numeric: Skriv et talsvar i feltet som decimaltal.
  how_line: Skriv et kort svar i feltet.
  how_open: Hvor der er linjer, skal du skrive dit svar og dine mellemregninger på dem.
  how_sheet: Markér dine valg på svararket, som følger efter dette opgavesæt.
  how_digits: Behold mindst fire betydende cifre i hvert trin af en beregning.
  rule_no_penalty: Et forkert svar trækker ikke ned.
  rule_penalty: I et spørgsmål med én rigtig mulighed koster et forkert svar {share} af dets point, og et blankt svar koster intet.
  rule_all_or_nothing: Spørgsmål med flere svar giver kun point for netop de rigtige muligheder.
  rule_partial_credit: I spørgsmål med flere svar giver hvert rigtigt valg en lige stor andel af pointene, og hvert forkert valg koster én andel, ned til nul.
  rule_all_blanks: Et svar med flere felter giver kun point, hvis alle er rigtige.
  rule_share_of_blanks: I et svar med flere felter giver hvert rigtigt felt en lige stor andel.
  rule_credit: Visse forkerte svar med den rigtige metode giver en del af pointene.
  rule_follow_through: Et senere delspørgsmål er også rigtigt, hvis det følger af dit eget svar på et tidligere, medmindre det svar gør det trivielt, som 0 eller 1 ville.
  rule_floor_paper: Summen kan ikke blive under nul.
  rule_floor_question: Intet spørgsmål tæller mindre end nul.
  rule_floor_none: Summen kan blive under nul.
  rule_grades: "Karakterer: {grades}."
  grade_from: "{grade} fra {percent}\u00a0%"
  sheet: Svarark
  sheet_page: Svarark {page} af {pages}
  sheet_id: Skriv cifrene i dit studienummer i felterne fra venstre, og markér hvert ciffer under dets felt.
  sheet_mark: "Brug en mørk pen. Udfyld cirklen for hvert svar, eller sæt kryds eller flueben:"
  sheet_change: Vil du fortryde en markering, så lad den stå, og markér firkanten med samme bogstav under »{take_back}«. Markér derefter dit eventuelle nye svar.
  sheet_take_back: Fortryd
  sheet_marker: "Point: kun til bedømmeren"
  sheet_keep_clear: Skriv ikke på de sorte firkanter eller QR-koderne.
  solutions: Løsninger
  solution: Løsning
  see: Se
  rubric: Bedømmelseskriterier
  right_answer: Rigtigt svar
  wrong_answers: Hvor de forkerte svar kommer fra
  credit_given: Metoden giver {share} af pointene.
  credit_per_box: For metoden giver hvert forkert felt stadig {share} af sine point.
  reasons: Udsagnene
  key: Facitliste
  marked_by_hand: manuelt
  marking: Retteark
  version: Version {number}
  papers: Opgavesæt
  values: Mellemresultater
  attendance: Fremmødeliste
  proof: Korrektureksemplar
  feedback: Feedback
  feedback_message: "Kære {name}\n\nDit resultat og din feedback for {title} er vedhæftet."
  total: I alt
  grade: Karakter
  score: "{points} af {most}"
  item: Spørgsmål
  your_answer: Dit svar
  outcome: Udfald
  points_heading: Point
  verdict_right: Rigtigt
  verdict_accepted: Godkendt
  verdict_followed: Følgefejl
  verdict_partly_right: Delvist rigtigt
  verdict_wrong: Forkert
  verdict_blank: Intet svar
  verdict_marked: Rettet manuelt
  verdict_full_credit: Fuldt point
  verdict_removed: Tæller ikke
  followed: Ud fra dit eget svar på {parts} er resultatet {value}.
  followed_trivially: Det gør dette delspørgsmål trivielt, så det giver ingen point.
  corrections: Rettelser efter eksamen
  corrected_full_credit: Der gives fuldt point.
  corrected_remove: Dette udgår af summen.
  corrected_accept_mistake: Endnu et svar godkendes.
  corrected_credit: Svaret med en bestemt fejl giver {share} af pointene.
  corrected_accept_statement: Endnu et valg godkendes.
  corrected_accept_answer: Endnu et svar godkendes.
  corrected_solve_with: Dette er løst på ny.
  corrected_points: Pointtallet sættes til {points}.
  corrected_adjust: Justeret med {points}.
  corrected_bonus: "Bonus: {points}."
  corrected_deduct: "Fradrag: {points}."
  corrected_tolerance: Et svar, der højst afviger {tolerance} fra facit, godkendes.
  corrected_grades: "Karaktererne er nu: {grades}."
  hint_typed: Skriv et decimaltal, ikke en brøk.
  rule_share_unless_wrong: I spørgsmål med flere svar giver hvert rigtigt valg en lige stor andel af pointene, men med et forkert valg giver svaret intet.
  context: "Et tidligere delspørgsmål, som ikke skal besvares her:"
  no_answer: Intet svar
  practice_position: Spørgsmål {number} af {count}
  practice_score: "Rigtige: {right} af {count}"
  practice_check: Tjek
  practice_next: Næste spørgsmål
  practice_again: Begynd forfra
  practice_right: Rigtigt.
  practice_wrong: Ikke rigtigt.
  practice_only_one: Her er kun én mulighed rigtig.
  practice_choose: Vælg først et svar.
  practice_type: Skriv først et svar.
  practice_number: Skriv et tal, fx 0,75 eller 3/4.
  practice_ambiguous: Det kan være {first} eller {second}. Skriv det med punktum og uden andre skilletegn.
  practice_formula: Det kan ikke læses. Tjek parenteserne, og brug kun de givne symboler.
  practice_brackets: Det kan læses på flere måder. Tilføj parenteser som i 1/(2*x).
  practice_compare: Sammenlign dit svar med dette.
  practice_back: Tilbage
  practice_skip: Spring over
  practice_missed: Overset
  practice_wrongly_chosen: Forkert valgt
  practice_self_mark: Jeg svarede rigtigt
  practice_summary: Oversigt
  practice_skipped: Ikke besvaret
  practice_mistakes: Fejl at holde øje med
  practice_weak_first: Næste runde begynder med det, der gik galt.
  practice_forget: Slet mine svar
  practice_forget_sure: Vil du slette alle dine svar på denne side?
  practice_not_saved: Denne browser gemmer ikke dine svar ved genindlæsning.
  practice_no_script: Denne side kræver JavaScript.
  alt_plot: Diagram
  alt_roc: ROC-kurve
  alt_precision_recall: Præcision-recall-kurve
  alt_empty_axes: Tomt koordinatsystem til at tegne i
  alt_densities: Tætheder
  alt_scatter: Punktdiagram
  alt_boundary: Beslutningsgrænse
  alt_contour_plot: Konturdiagram
  alt_horizontal: "Vandret akse: {values}"
  alt_vertical: "Lodret akse: {values}"
  alt_range: fra {low} til {high}
  alt_contours: Niveaukurver ved {levels}
  alt_guide: Tynd stiplet linje
  alt_points: Punkter
  alt_stems: Pinde
  alt_bars: Søjler
  alt_regions: Områder
  alt_line: Linje
  alt_marked: Markeret
  alt_outside: "{series} uden punkter inden for akserne"
  alt_many: "{series}: {count} i alt, mellem {first} og {last}"
  alt_through: "{series} gennem {points}"
  alt_at: "{series} ved {points}"
  alt_filled: skraveret nedenunder
  alt_graph: Graf med knuderne {nodes}
  alt_arrows: "Pile: {links}"
  alt_edges: "Kanter: {links}"
  alt_arrow: "{source} til {target}"
  alt_edge: "{source} med {target}"
  alt_labelled: "{link} mærket {label}"
  alt_none: ingen
  alt_shaded: "Skraveret: {nodes}"
  alt_network: "Fuldt forbundet netværk. Enheder i hvert lag, fra input til output: {sizes}"
  alt_into: "Til {unit}: {inputs}"
  alt_weight: "{weight} fra {unit}"
  alt_bias: bias {bias}
  alt_tree: Beslutningstræ
  alt_rule: Hvis {tests}, så {outcome}
  alt_test: "{feature} er {value}"
  alt_and: og
  alt_leaf: "Ét blad: {outcome}"
  alt_dendrogram: Dendrogram med bladene {leaves}
  alt_merge: Ved {height} forenes {first} med {second}
  alt_cut: En stiplet linje skærer ved {height}
  alt_heat_map: Varmekort med kolonnerne {columns}
  alt_by_row: Række for række
  alt_grid_world: Gitterverden. Række for række fra oven og fra venstre mod højre
  alt_wall: væg
  alt_exit: udgang
  alt_empty: tom
  alt_or: eller
  alt_up: op
  alt_down: ned
  alt_left: venstre
  alt_right: højre
  alt_stay: bliv
