# Model-translated from en.yaml, and not checked by a native speaker.
name: Svenska
decimal_comma: true
words:
  "true": Sant
  "false": Falskt
  does_not_exist: Existerar inte
  none_of_the_above: Inget av ovanstående
  false_positive_rate: Andel falskt positiva
  true_positive_rate: Andel sant positiva
  recall: Täckning
  precision: Precision
  density: Täthet
  query: Fråga
  centres: Centrum
  name: Namn
  student_id: Studentnummer
  signature: Underskrift
  room: Sal
  seat: Plats
  paper: Tentamen
  page: Sida {page} av {pages}
  instructions: Anvisningar
  scoring: Poängsättning
  question: Uppgift
  points_earned: Erhållna
  formula_sheet: Formelblad
  question_count_one: 1 uppgift
  question_count: "{count} uppgifter"
  points_one: 1 poäng
  points: "{points} poäng"
  item_prefix: U
  percent: "{number}\u00a0%"
  answer: Svar
  hint_multi: Välj alla som stämmer.
  hint_matching: Välj ett alternativ för varje. Ett alternativ kan passa en gång, flera gånger eller inte alls.
  hint_digits: Ange minst {digits} värdesiffror.
  hint_decimals: Avrunda till {decimals} eller fler decimaler.
  hint_exact: Ange det exakta värdet.
  hint_text: Svara med ett eller två ord. Versaler spelar ingen roll.
  hint_symbols: "Använd bara dessa symboler: {symbols}."
  hint_formula: "Ange en formel med exakta tal: 1/3, inte 0,333. Skriv den som 2*a^3/(1 + exp(-b)), med sqrt( ) och ln( )."
  hint_sums: Skriv summan av {term} över {index} = {first}, …, {last} som sum({term}). Likadant med mean( ), median( ), max( ) och min( ).
  hint_working_digits: Behåll minst {digits} värdesiffror i varje steg.
  how_choice: Där alternativ ges, ringa in bokstaven för det enda rätta svaret.
  how_choice_sheet: Där alternativ ges är ett rätt.
  how_multi: Där du ska välja alla som stämmer är ett eller flera alternativ rätt.
  how_numeric: Skriv ett numeriskt svar i rutan som decimaltal.
  how_line: Skriv ett kort svar i rutan.
  how_open: Där det finns linjer, skriv ditt svar på dem och redovisa din lösning.
  how_sheet: Markera dina val på svarsblanketten, som följer efter denna tentamen.
  how_digits: Behåll minst fyra värdesiffror i varje steg av en beräkning.
  rule_no_penalty: Fel svar ger inget avdrag.
  rule_penalty: I en uppgift med ett rätt alternativ ger fel svar avdrag med {share} av dess poäng, och uteblivet svar ger inget avdrag.
  rule_all_or_nothing: Uppgifter med flera svar ger poäng bara för exakt de rätta alternativen.
  rule_partial_credit: I uppgifter med flera svar ger varje rätt val en lika stor andel av poängen och varje fel val drar av en andel, ned till noll.
  rule_all_blanks: Ett svar med flera rutor ger poäng bara om alla är rätt.
  rule_share_of_blanks: I ett svar med flera rutor ger varje rätt ruta en lika stor andel.
  rule_credit: Vissa felaktiga svar med rätt metod ger en del av poängen.
  rule_follow_through: En senare deluppgift är också rätt om den följer av ditt eget svar på en tidigare, såvida inte det svaret gör den trivial, som 0 eller 1 skulle göra.
  rule_floor_paper: Summan kan inte bli under noll.
  rule_floor_question: Ingen uppgift ger mindre än noll.
  rule_floor_none: Summan kan bli under noll.
  rule_grades: "Betyg: {grades}."
  grade_from: "{grade} från {percent}\u00a0%"
  sheet: Svarsblankett
  sheet_page: Svarsblankett {page} av {pages}
  sheet_id: Skriv siffrorna i ditt studentnummer i rutorna från vänster och markera varje siffra under sin ruta.
  sheet_mark: "Använd mörk penna. Fyll i, kryssa eller bocka för cirkeln för varje svar:"
  sheet_change: För att ångra en markering, låt den stå och markera kvadraten med samma bokstav under ”{take_back}”. Markera sedan ditt eventuella nya svar.
  sheet_take_back: Ångra
  sheet_marker: "Poäng: endast för rättaren"
  sheet_keep_clear: Skriv inte på de svarta kvadraterna eller QR-koderna.
  solutions: Lösningar
  solution: Lösning
  see: Se
  rubric: Bedömningsmall
  right_answer: Rätt svar
  wrong_answers: Varifrån de felaktiga svaren kommer
  credit_given: Metoden ger {share} av poängen.
  credit_per_box: För metoden ger varje felaktig ruta ändå {share} av sin poäng.
  reasons: Påståendena
  key: Facit
  marked_by_hand: för hand
  marking: Rättningsblad
  version: Version {number}
  papers: Tentamina
  values: Mellanresultat
  attendance: Närvarolista
  proof: Korrekturexemplar
  feedback: Återkoppling
  feedback_message: "Hej {name}!\n\nDitt resultat och din återkoppling för {title} bifogas."
  total: Totalt
  grade: Betyg
  score: "{points} av {most}"
  item: Uppgift
  your_answer: Ditt svar
  outcome: Utfall
  points_heading: Poäng
  verdict_right: Rätt
  verdict_accepted: Godtaget
  verdict_followed: Följdfel
  verdict_partly_right: Delvis rätt
  verdict_wrong: Fel
  verdict_blank: Inget svar
  verdict_marked: Rättat för hand
  verdict_full_credit: Full poäng
  verdict_removed: Räknas inte
  followed: Utifrån ditt eget svar på {parts} blir resultatet {value}.
  followed_trivially: Det gör deluppgiften trivial, så den ger ingen poäng.
  corrections: Rättelser efter tentamen
  corrected_full_credit: Full poäng ges.
  corrected_remove: Detta räknas inte in i summan.
  corrected_accept_mistake: Ytterligare ett svar godtas.
  corrected_credit: Svaret med ett visst fel ger {share} av poängen.
  corrected_accept_statement: Ytterligare ett val godtas.
  corrected_accept_answer: Ytterligare ett svar godtas.
  corrected_solve_with: Detta har lösts på nytt.
  corrected_points: Poängen sätts till {points}.
  corrected_adjust: Justerat med {points}.
  corrected_bonus: "Bonus: {points}."
  corrected_deduct: "Avdrag: {points}."
  corrected_tolerance: Ett svar som avviker högst {tolerance} från facit godtas.
  corrected_grades: "Betygen är nu: {grades}."
  hint_typed: Skriv ett decimaltal, inte ett bråk.
  rule_share_unless_wrong: I uppgifter med flera svar ger varje rätt val en lika stor andel av poängen, men med något fel val ger svaret ingenting.
  context: "En tidigare deluppgift, som inte ska besvaras här:"
  no_answer: Inget svar
  practice_position: Uppgift {number} av {count}
  practice_score: "{right} av {count} rätt"
  practice_check: Kontrollera
  practice_next: Nästa uppgift
  practice_again: Börja om
  practice_right: Rätt.
  practice_wrong: Inte rätt.
  practice_only_one: Här är bara ett alternativ rätt.
  practice_choose: Välj ett svar först.
  practice_type: Skriv ett svar först.
  practice_number: Skriv ett tal, till exempel 0,75 eller 3/4.
  practice_ambiguous: Det kan vara {first} eller {second}. Skriv det med punkt och utan andra avgränsare.
  practice_formula: Det går inte att läsa. Kontrollera parenteserna och använd bara de givna symbolerna.
  practice_brackets: Det kan läsas på flera sätt. Lägg till parenteser, som i 1/(2*x).
  practice_compare: Jämför ditt svar med detta.
  practice_back: Tillbaka
  practice_skip: Hoppa över
  practice_missed: Missat
  practice_wrongly_chosen: Felaktigt valt
  practice_self_mark: Jag hade rätt
  practice_summary: Sammanfattning
  practice_skipped: Obesvarad
  practice_mistakes: Fel att se upp med
  practice_weak_first: Nästa omgång börjar med det som blev fel.
  practice_forget: Radera mina svar
  practice_forget_sure: Radera alla dina svar på den här sidan?
  practice_not_saved: Den här webbläsaren sparar inte dina svar vid omladdning.
  practice_no_script: Den här sidan kräver JavaScript.
  alt_plot: Diagram
  alt_roc: ROC-kurva
  alt_precision_recall: Precision-täckningskurva
  alt_empty_axes: Tomt koordinatsystem att rita i
  alt_densities: Tätheter
  alt_scatter: Spridningsdiagram
  alt_boundary: Beslutsgräns
  alt_contour_plot: Nivåkurvediagram
  alt_horizontal: "Vågrät axel: {values}"
  alt_vertical: "Lodrät axel: {values}"
  alt_range: från {low} till {high}
  alt_contours: Nivåkurvor vid {levels}
  alt_guide: Tunn streckad linje
  alt_points: Punkter
  alt_stems: Stolpar
  alt_bars: Staplar
  alt_regions: Områden
  alt_line: Linje
  alt_marked: Markerat
  alt_outside: "{series} utan punkt inom axlarna"
  alt_many: "{series}: {count} stycken, mellan {first} och {last}"
  alt_through: "{series} genom {points}"
  alt_at: "{series} vid {points}"
  alt_filled: skuggat under
  alt_graph: Graf med noderna {nodes}
  alt_arrows: "Pilar: {links}"
  alt_edges: "Kanter: {links}"
  alt_arrow: "{source} till {target}"
  alt_edge: "{source} med {target}"
  alt_labelled: "{link} märkt {label}"
  alt_none: inga
  alt_shaded: "Skuggade: {nodes}"
  alt_network: "Fullt anslutet nätverk. Enheter i varje lager, från indata till utdata: {sizes}"
  alt_into: "Till {unit}: {inputs}"
  alt_weight: "{weight} från {unit}"
  alt_bias: bias {bias}
  alt_tree: Beslutsträd
  alt_rule: Om {tests}, så {outcome}
  alt_test: "{feature} är {value}"
  alt_and: och
  alt_leaf: "Ett löv: {outcome}"
  alt_dendrogram: Dendrogram med löven {leaves}
  alt_merge: Vid {height} förenas {first} med {second}
  alt_cut: En streckad linje skär vid {height}
  alt_heat_map: Värmekarta med kolumnerna {columns}
  alt_by_row: Radvis
  alt_grid_world: Rutnätsvärld. Radvis uppifrån och från vänster till höger
  alt_wall: vägg
  alt_exit: utgång
  alt_empty: tom
  alt_or: eller
  alt_up: upp
  alt_down: ned
  alt_left: vänster
  alt_right: höger
  alt_stay: stanna
