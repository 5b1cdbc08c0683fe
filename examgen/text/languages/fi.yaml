# Model-translated from en.yaml, and not checked by a native speaker.
name: Suomi
decimal_comma: true
words:
  "true": Tosi
  "false": Epätosi
  does_not_exist: Ei ole olemassa
  none_of_the_above: Ei mikään edellisistä
  false_positive_rate: Väärien positiivisten osuus
  true_positive_rate: Oikeiden positiivisten osuus
  recall: Saanti
  precision: Tarkkuus
  density: Tiheys
  query: Kysely
  centres: Keskipisteet
  name: Nimi
  student_id: Opiskelijanumero
  signature: Allekirjoitus
  room: Sali
  seat: Paikka
  paper: Koepaperi
  page: Sivu {page}/{pages}
  instructions: Ohjeet
  scoring: Pisteytys
  question: Tehtävä
  points_earned: Saatu
  formula_sheet: Kaavakokoelma
  question_count_one: 1 tehtävä
  question_count: "{count} tehtävää"
  points_one: 1 piste
  points: "{points} pistettä"
  item_prefix: T
  percent: "{number}\u00a0%"
  answer: Vastaus
  hint_multi: Valitse kaikki oikeat.
  hint_matching: Valitse kullekin yksi pari. Vaihtoehto voi sopia kerran, useasti tai ei lainkaan.
  hint_digits: Anna vähintään {digits} merkitsevää numeroa.
  hint_decimals: Pyöristä vähintään {decimals} desimaalin tarkkuuteen.
  hint_exact: Anna tarkka arvo.
  hint_text: Vastaa yhdellä tai kahdella sanalla. Kirjainkoolla ei ole väliä.
  hint_symbols: "Käytä vain näitä symboleja: {symbols}."
  hint_formula: "Anna kaava tarkoilla luvuilla: 1/3, ei 0,333. Kirjoita se tapaan 2*a^3/(1 + exp(-b)) ja käytä merkintöjä sqrt( ) ja ln( )."
  hint_sums: Kirjoita termien {term} summa, kun {index} = {first}, …, {last}, muodossa sum({term}). Samoin toimivat mean( ), median( ), max( ) ja min( ).
  hint_working_digits: Säilytä joka vaiheessa vähintään {digits} merkitsevää numeroa.
  how_choice: Kun vaihtoehdot on annettu, ympyröi ainoan oikean vastauksen kirjain.
  how_choice_sheet: Kun vaihtoehdot on annettu, yksi niistä on oikea.
  how_multi: Kun pyydetään valitsemaan kaikki oikeat, oikeita on yksi tai useampi.
  how_numeric: Kirjoita lukuvastaus ruutuunsa desimaalilukuna.
  how_line: Kirjoita lyhyt vastaus ruutuunsa.
  how_open: Kirjoita viivoille vastauksesi välivaiheineen.
  how_sheet: Merkitse valintasi vastauslomakkeeseen, joka on tämän koepaperin jäljessä.
  how_digits: Säilytä laskun joka vaiheessa vähintään neljä merkitsevää numeroa.
  rule_no_penalty: Väärästä vastauksesta ei vähennetä pisteitä.
  rule_penalty: Tehtävässä, jossa on yksi oikea vaihtoehto, väärä vastaus vähentää {share} sen pisteistä ja tyhjä ei mitään.
  rule_all_or_nothing: Usean vastauksen tehtävästä saa pisteitä vain valitsemalla täsmälleen oikeat vaihtoehdot.
  rule_partial_credit: Usean vastauksen tehtävässä kukin oikea valinta tuo yhtä suuren osan pisteistä ja kukin väärä vie yhden osan, enintään nollaan asti.
  rule_all_blanks: Moniruutuisesta vastauksesta saa pisteitä vain, jos kaikki ruudut ovat oikein.
  rule_share_of_blanks: Moniruutuisessa vastauksessa kukin oikea ruutu tuo yhtä suuren osan.
  rule_credit: Joistakin vääristä vastauksista saa osan pisteistä, jos menetelmä on oikea.
  rule_follow_through: Myöhempi kohta on oikein myös, jos se seuraa omasta vastauksestasi aiempaan kohtaan, ellei tuo vastaus tee siitä triviaalia, kuten 0 tai 1 tekisi.
  rule_floor_paper: Yhteispisteet eivät voi olla alle nollan.
  rule_floor_question: Mistään tehtävästä ei saa alle nollaa.
  rule_floor_none: Yhteispisteet voivat olla alle nollan.
  rule_grades: "Arvosanat: {grades}."
  grade_from: "{grade} alkaen {percent}\u00a0%"
  sheet: Vastauslomake
  sheet_page: Vastauslomake {page}/{pages}
  sheet_id: Kirjoita opiskelijanumerosi numerot ruutuihin vasemmalta alkaen ja merkitse kukin numero ruutunsa alle.
  sheet_mark: "Käytä tummaa kynää. Väritä, rastita tai merkitse kunkin vastauksen ympyrä:"
  sheet_change: Jos haluat perua merkinnän, jätä se ennalleen ja merkitse saman kirjaimen neliö kohdassa ”{take_back}”. Merkitse sitten mahdollinen uusi vastauksesi.
  sheet_take_back: Peru
  sheet_marker: "Pisteet: vain tarkastajalle"
  sheet_keep_clear: Älä kirjoita mustien neliöiden tai QR-koodien päälle.
  solutions: Ratkaisut
  solution: Ratkaisu
  see: Katso
  rubric: Arvosteluperusteet
  right_answer: Oikea vastaus
  wrong_answers: Mistä väärät vastaukset tulevat
  credit_given: Menetelmästä saa {share} pisteistä.
  credit_per_box: Menetelmän ansiosta kustakin väärästä ruudusta saa silti {share} sen pisteistä.
  reasons: Väittämät
  key: Oikeat vastaukset
  marked_by_hand: käsin
  marking: Tarkastajan lomake
  version: Versio {number}
  papers: Koepaperit
  values: Välitulokset
  attendance: Osallistujalista
  proof: Oikolukukappale
  feedback: Palaute
  feedback_message: "Hei {name},\n\nliitteenä ovat tuloksesi ja palautteesi kokeesta {title}."
  total: Yhteensä
  grade: Arvosana
  score: "{points} / {most}"
  item: Kohta
  your_answer: Vastauksesi
  outcome: Tulos
  points_heading: Pisteet
  verdict_right: Oikein
  verdict_accepted: Hyväksytty
  verdict_followed: Johdonmukainen
  verdict_partly_right: Osittain oikein
  verdict_wrong: Väärin
  verdict_blank: Ei vastausta
  verdict_marked: Tarkastettu käsin
  verdict_full_credit: Täydet pisteet
  verdict_removed: Ei lasketa
  followed: Omasta vastauksestasi kohtaan {parts} seuraa tulos {value}.
  followed_trivially: Se tekee tästä kohdasta triviaalin, joten siitä ei saa pisteitä.
  corrections: Korjaukset kokeen jälkeen
  corrected_full_credit: Annetaan täydet pisteet.
  corrected_remove: Tämä jätetään pois yhteispisteistä.
  corrected_accept_mistake: Myös toinen vastaus hyväksytään.
  corrected_credit: Tietystä virheestä seuraavalla vastauksella saa {share} pisteistä.
  corrected_accept_statement: Myös toinen valinta hyväksytään.
  corrected_accept_answer: Myös toinen vastaus hyväksytään.
  corrected_solve_with: Tämä ratkaistiin uudelleen.
  corrected_points: Pisteiksi asetetaan {points}.
  corrected_adjust: "Muutos: {points}."
  corrected_bonus: "Lisäpisteet: {points}."
  corrected_deduct: "Vähennys: {points}."
  corrected_tolerance: Vastaus hyväksytään, jos se poikkeaa oikeasta enintään {tolerance}.
  corrected_grades: "Arvosanat ovat nyt: {grades}."
  hint_typed: Kirjoita desimaaliluku, ei murtolukua.
  rule_share_unless_wrong: Usean vastauksen tehtävässä kukin oikea valinta tuo yhtä suuren osan pisteistä, mutta yksikin väärä valinta vie kaikki pisteet.
  context: "Aiempi kohta, johon ei vastata tässä:"
  no_answer: Ei vastausta
  practice_position: Tehtävä {number}/{count}
  practice_score: "{right}/{count} oikein"
  practice_check: Tarkista
  practice_next: Seuraava tehtävä
  practice_again: Aloita alusta
  practice_right: Oikein.
  practice_wrong: Ei oikein.
  practice_only_one: Tässä vain yksi vaihtoehto on oikea.
  practice_choose: Valitse ensin vastaus.
  practice_type: Kirjoita ensin vastaus.
  practice_number: Kirjoita luku, esimerkiksi 0,75 tai 3/4.
  practice_ambiguous: Se voi olla {first} tai {second}. Kirjoita se pisteellä ilman muita erottimia.
  practice_formula: Tätä ei voi lukea. Tarkista sulkeet ja käytä vain annettuja symboleja.
  practice_brackets: Tämän voi lukea monella tavalla. Lisää sulkeet, kuten 1/(2*x).
  practice_compare: Vertaa vastaustasi tähän.
  practice_back: Takaisin
  practice_skip: Ohita
  practice_missed: Jäi valitsematta
  practice_wrongly_chosen: Valittu väärin
  practice_self_mark: Vastasin oikein
  practice_summary: Yhteenveto
  practice_skipped: Ei vastattu
  practice_mistakes: Varottavat virheet
  practice_weak_first: Seuraava kierros alkaa väärin menneistä.
  practice_forget: Poista vastaukseni
  practice_forget_sure: Poistetaanko kaikki vastauksesi tältä sivulta?
  practice_not_saved: Tämä selain ei säilytä vastauksiasi, kun sivu ladataan uudelleen.
  practice_no_script: Tämä sivu vaatii JavaScriptin.
  alt_plot: Kuvaaja
  alt_roc: ROC-käyrä
  alt_precision_recall: Tarkkuus-saantikäyrä
  alt_empty_axes: Tyhjä koordinaatisto piirtämistä varten
  alt_densities: Tiheydet
  alt_scatter: Hajontakuvio
  alt_boundary: Päätösraja
  alt_contour_plot: Tasa-arvokäyrät
  alt_horizontal: "Vaaka-akseli: {values}"
  alt_vertical: "Pystyakseli: {values}"
  alt_range: arvosta {low} arvoon {high}
  alt_contours: Tasa-arvokäyrät arvoilla {levels}
  alt_guide: Ohut katkoviiva
  alt_points: Pisteet
  alt_stems: Janat
  alt_bars: Pylväät
  alt_regions: Alueet
  alt_line: Viiva
  alt_marked: Merkitty
  alt_outside: "{series}, ei pisteitä akselien alueella"
  alt_many: "{series}: {count} kpl, pisteiden {first} ja {last} välillä"
  alt_through: "{series} pisteiden {points} kautta"
  alt_at: "{series} kohdissa {points}"
  alt_filled: alapuoli varjostettu
  alt_graph: Verkko, jonka solmut ovat {nodes}
  alt_arrows: "Nuolet: {links}"
  alt_edges: "Kaaret: {links}"
  alt_arrow: solmusta {source} solmuun {target}
  alt_edge: "{source} ja {target}"
  alt_labelled: "{link} nimiöllä {label}"
  alt_none: ei yhtään
  alt_shaded: "Varjostetut: {nodes}"
  alt_network: "Täysin kytketty verkko. Yksiköitä kerroksittain syötteestä ulostuloon: {sizes}"
  alt_into: "Yksikköön {unit}: {inputs}"
  alt_weight: "{weight} yksiköstä {unit}"
  alt_bias: vakiotermi {bias}
  alt_tree: Päätöspuu
  alt_rule: Jos {tests}, niin {outcome}
  alt_test: "{feature} on {value}"
  alt_and: ja
  alt_leaf: "Yksi lehti: {outcome}"
  alt_dendrogram: Dendrogrammi, jonka lehdet ovat {leaves}
  alt_merge: Korkeudella {height} yhdistyvät {first} ja {second}
  alt_cut: Katkoviiva leikkaa korkeudella {height}
  alt_heat_map: Lämpökartta, jonka sarakkeet ovat {columns}
  alt_by_row: Riveittäin
  alt_grid_world: Ruudukkomaailma. Riveittäin ylhäältä ja vasemmalta oikealle
  alt_wall: seinä
  alt_exit: uloskäynti
  alt_empty: tyhjä
  alt_or: tai
  alt_up: ylös
  alt_down: alas
  alt_left: vasen
  alt_right: oikea
  alt_stay: paikallaan
