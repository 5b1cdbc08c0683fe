# Model-translated from en.yaml, and not checked by a native speaker.
name: Nederlands
decimal_comma: true
words:
  "true": Waar
  "false": Onwaar
  does_not_exist: Bestaat niet
  none_of_the_above: Geen van bovenstaande
  false_positive_rate: Fout-positiefratio
  true_positive_rate: Terecht-positiefratio
  recall: Recall
  precision: Precisie
  density: Dichtheid
  query: Query
  centres: Centra
  name: Naam
  student_id: Studentnummer
  signature: Handtekening
  room: Zaal
  seat: Plaats
  paper: Tentamen
  page: Pagina {page} van {pages}
  instructions: Instructies
  scoring: Puntentelling
  question: Vraag
  points_earned: Behaald
  formula_sheet: Formuleblad
  question_count_one: 1 vraag
  question_count: "{count} vragen"
  points_one: 1 punt
  points: "{points} punten"
  item_prefix: V
  percent: "{number}%"
  answer: Antwoord
  hint_multi: Kies alle juiste antwoorden.
  hint_matching: Kies bij elk onderdeel één optie. Een optie kan één keer, vaker of helemaal niet passen.
  hint_digits: Geef minstens {digits} significante cijfers.
  hint_decimals: Rond af op {decimals} of meer decimalen.
  hint_exact: Geef de exacte waarde.
  hint_text: Antwoord in één of twee woorden. Hoofdletters doen er niet toe.
  hint_symbols: "Gebruik alleen deze symbolen: {symbols}."
  hint_formula: "Geef een formule met exacte getallen: 1/3, niet 0,333. Schrijf die zoals 2*a^3/(1 + exp(-b)), met sqrt( ) en ln( )."
  hint_sums: Schrijf de som van {term} over {index} = {first}, …, {last} als sum({term}). Zo ook mean( ), median( ), max( ) en min( ).
  hint_working_digits: Reken in elke stap met minstens {digits} significante cijfers.
  how_choice: Omcirkel bij vragen met opties de letter van het enige juiste antwoord.
  how_choice_sheet: Bij vragen met opties is er één juist.
  how_multi: Waar je alle juiste antwoorden moet kiezen, zijn één of meer opties juist.
  how_numeric: Schrijf een getal als decimaal getal in het vak.
  how_line: Schrijf een kort antwoord in het vak.
  how_open: Schrijf waar lijnen staan je antwoord met uitwerking.
  how_sheet: Markeer je keuzes op het antwoordblad, dat na dit tentamen volgt.
  how_digits: Reken in elke stap met minstens vier significante cijfers.
  rule_no_penalty: Een fout antwoord kost geen punten.
  rule_penalty: Bij een vraag met één juiste optie kost een fout antwoord {share} van de punten en geen antwoord niets.
  rule_all_or_nothing: Een meerantwoordvraag levert alleen punten op met precies de juiste opties.
  rule_partial_credit: Bij een meerantwoordvraag levert elke juiste keuze een gelijk deel van de punten op en kost elke foute keuze één deel, tot minimaal nul.
  rule_all_blanks: Een antwoord met meerdere vakken levert alleen punten op als alle juist zijn.
  rule_share_of_blanks: Bij een antwoord met meerdere vakken levert elk juist vak een gelijk deel op.
  rule_credit: Sommige foute antwoorden met de juiste methode leveren een deel van de punten op.
  rule_follow_through: Een later onderdeel is ook juist als het volgt uit je eigen antwoord op een eerder onderdeel, tenzij dat antwoord het triviaal maakt, zoals 0 of 1.
  rule_floor_paper: Het totaal kan niet onder nul komen.
  rule_floor_question: Geen vraag telt voor minder dan nul.
  rule_floor_none: Het totaal kan onder nul komen.
  rule_grades: "Cijfers: {grades}."
  grade_from: "{grade} vanaf {percent}%"
  sheet: Antwoordblad
  sheet_page: Antwoordblad {page} van {pages}
  sheet_id: Schrijf de cijfers van je studentnummer van links af in de vakjes en markeer elk cijfer eronder.
  sheet_mark: "Gebruik een donkere pen. Kleur het rondje van elk antwoord in, of zet er een kruis of vinkje in:"
  sheet_change: Wil je een markering intrekken, laat die dan staan en markeer onder ‘{take_back}’ het vierkant met dezelfde letter. Markeer daarna eventueel je nieuwe antwoord.
  sheet_take_back: Intrekken
  sheet_marker: "Punten: alleen voor de corrector"
  sheet_keep_clear: Schrijf niet op de zwarte vierkanten of de QR-codes.
  solutions: Uitwerkingen
  solution: Uitwerking
  see: Zie
  rubric: Correctiemodel
  right_answer: Juiste antwoord
  wrong_answers: Waar de foute antwoorden vandaan komen
  credit_given: De methode levert {share} van de punten op.
  credit_per_box: Voor de methode levert elk fout vak nog {share} van zijn punten op.
  reasons: De beweringen
  key: Antwoordsleutel
  marked_by_hand: met de hand
  marking: Correctieblad
  version: Versie {number}
  papers: Tentamens
  values: Tussenwaarden
  attendance: Presentielijst
  proof: Proefexemplaar
  feedback: Feedback
  feedback_message: "Beste {name},\n\nin de bijlage vind je je resultaat en feedback voor {title}."
  total: Totaal
  grade: Cijfer
  score: "{points} van {most}"
  item: Vraag
  your_answer: Je antwoord
  outcome: Uitkomst
  points_heading: Punten
  verdict_right: Juist
  verdict_accepted: Goedgekeurd
  verdict_followed: Juist doorgerekend
  verdict_partly_right: Deels juist
  verdict_wrong: Fout
  verdict_blank: Geen antwoord
  verdict_marked: Met de hand nagekeken
  verdict_full_credit: Alle punten
  verdict_removed: Telt niet mee
  followed: Uit je eigen antwoord op {parts} volgt {value}.
  followed_trivially: Dat maakt dit onderdeel triviaal, dus het levert niets op.
  corrections: Correcties na het tentamen
  corrected_full_credit: Alle punten worden toegekend.
  corrected_remove: Dit telt niet mee in het totaal.
  corrected_accept_mistake: Nog een antwoord wordt goedgekeurd.
  corrected_credit: Het antwoord met een bepaalde fout levert {share} van de punten op.
  corrected_accept_statement: Nog een keuze wordt goedgekeurd.
  corrected_accept_answer: Nog een antwoord wordt goedgekeurd.
  corrected_solve_with: Dit is opnieuw opgelost.
  corrected_points: De score is vastgesteld op {points}.
  corrected_adjust: Aangepast met {points}.
  corrected_bonus: "Bonus: {points}."
  corrected_deduct: "Aftrek: {points}."
  corrected_tolerance: Een antwoord dat hoogstens {tolerance} afwijkt, wordt goedgekeurd.
  corrected_grades: "De cijfers zijn nu: {grades}."
  hint_typed: Typ een decimaal getal, geen breuk.
  rule_share_unless_wrong: Bij een meerantwoordvraag levert elke juiste keuze een gelijk deel van de punten op, maar met een foute keuze levert het antwoord niets op.
  context: "Een eerder onderdeel, hier niet te beantwoorden:"
  no_answer: Geen antwoord
  practice_position: Vraag {number} van {count}
  practice_score: "{right} van {count} goed"
  practice_check: Controleren
  practice_next: Volgende vraag
  practice_again: Opnieuw beginnen
  practice_right: Juist.
  practice_wrong: Niet juist.
  practice_only_one: Hier is maar één optie juist.
  practice_choose: Kies eerst een antwoord.
  practice_type: Typ eerst een antwoord.
  practice_number: Typ een getal, zoals 0,75 of 3/4.
  practice_ambiguous: Dat kan {first} of {second} zijn. Typ het met een punt en zonder ander scheidingsteken.
  practice_formula: Dat is niet te lezen. Controleer de haakjes en gebruik alleen de gegeven symbolen.
  practice_brackets: Dat is op meer manieren te lezen. Zet haakjes, zoals in 1/(2*x).
  practice_compare: Vergelijk je antwoord met dit antwoord.
  practice_back: Terug
  practice_skip: Overslaan
  practice_missed: Gemist
  practice_wrongly_chosen: Ten onrechte gekozen
  practice_self_mark: Ik had het goed
  practice_summary: Overzicht
  practice_skipped: Niet beantwoord
  practice_mistakes: Fouten om op te letten
  practice_weak_first: De volgende ronde begint met wat fout ging.
  practice_forget: Mijn antwoorden wissen
  practice_forget_sure: Al je antwoorden op deze pagina wissen?
  practice_not_saved: Deze browser bewaart je antwoorden niet na herladen.
  practice_no_script: Deze pagina heeft JavaScript nodig.
  alt_plot: Grafiek
  alt_roc: ROC-curve
  alt_precision_recall: Precisie-recallcurve
  alt_empty_axes: Leeg assenstelsel om in te tekenen
  alt_densities: Dichtheden
  alt_scatter: Spreidingsdiagram
  alt_boundary: Beslissingsgrens
  alt_contour_plot: Hoogtelijnenkaart
  alt_horizontal: "Horizontale as: {values}"
  alt_vertical: "Verticale as: {values}"
  alt_range: van {low} tot {high}
  alt_contours: Hoogtelijnen bij {levels}
  alt_guide: Dunne stippellijn
  alt_points: Punten
  alt_stems: Stelen
  alt_bars: Staven
  alt_regions: Gebieden
  alt_line: Lijn
  alt_marked: Gemarkeerd
  alt_outside: "{series} zonder punt binnen de assen"
  alt_many: "{series}: {count} stuks, tussen {first} en {last}"
  alt_through: "{series} door {points}"
  alt_at: "{series} bij {points}"
  alt_filled: eronder gearceerd
  alt_graph: Graaf met de knopen {nodes}
  alt_arrows: "Pijlen: {links}"
  alt_edges: "Kanten: {links}"
  alt_arrow: "{source} naar {target}"
  alt_edge: "{source} met {target}"
  alt_labelled: "{link} met label {label}"
  alt_none: geen
  alt_shaded: "Gearceerd: {nodes}"
  alt_network: "Volledig verbonden netwerk. Eenheden per laag, van invoer naar uitvoer: {sizes}"
  alt_into: "Naar {unit}: {inputs}"
  alt_weight: "{weight} van {unit}"
  alt_bias: bias {bias}
  alt_tree: Beslisboom
  alt_rule: Als {tests}, dan {outcome}
  alt_test: "{feature} gelijk aan {value}"
  alt_and: en
  alt_leaf: "Eén blad: {outcome}"
  alt_dendrogram: Dendrogram met de bladeren {leaves}
  alt_merge: Bij {height} komt {first} samen met {second}
  alt_cut: Een stippellijn snijdt bij {height}
  alt_heat_map: Heatmap met de kolommen {columns}
  alt_by_row: Per rij
  alt_grid_world: Rasterwereld. Per rij van boven af, en van links naar rechts
  alt_wall: muur
  alt_exit: uitgang
  alt_empty: leeg
  alt_or: of
  alt_up: omhoog
  alt_down: omlaag
  alt_left: links
  alt_right: rechts
  alt_stay: blijven
