# Model-translated from en.yaml, and not checked by a native speaker.
name: Türkçe
decimal_comma: true
words:
  "true": Doğru
  "false": Yanlış
  does_not_exist: Mevcut değil
  none_of_the_above: Hiçbiri
  false_positive_rate: Yanlış pozitif oranı
  true_positive_rate: Doğru pozitif oranı
  recall: Duyarlılık
  precision: Kesinlik
  density: Yoğunluk
  query: Sorgu
  centres: Merkezler
  name: Ad Soyad
  student_id: Öğrenci No
  signature: İmza
  room: Salon
  seat: Sıra
  paper: Kitapçık
  page: Sayfa {page} / {pages}
  instructions: Yönergeler
  scoring: Puanlama
  question: Soru
  points_earned: Alınan
  formula_sheet: Formül kâğıdı
  question_count_one: 1 soru
  question_count: "{count} soru"
  points_one: 1 puan
  points: "{points} puan"
  item_prefix: S
  percent: "%{number}"
  answer: Cevap
  hint_multi: Doğru olanların tümünü seçin.
  hint_matching: Her biri için bir eşleşme seçin. Bir seçenek bir kez, birden çok kez uyabilir veya hiç uymayabilir.
  hint_digits: En az {digits} anlamlı basamak verin.
  hint_decimals: En az {decimals} ondalık basamağa yuvarlayın.
  hint_exact: Tam değeri verin.
  hint_text: Bir iki sözcükle cevaplayın. Büyük küçük harf fark etmez.
  hint_symbols: "Yalnızca şu simgeleri kullanın: {symbols}."
  hint_formula: "Kesin değerlerle bir formül verin: 0,333 değil, 1/3. Formülü 2*a^3/(1 + exp(-b)) gibi, sqrt( ) ve ln( ) ile yazın."
  hint_sums: "{index} = {first}, …, {last} için {term} toplamını sum({term}) olarak yazın. mean( ), median( ), max( ) ve min( ) da aynı şekilde kullanılır."
  hint_working_digits: Her adımda en az {digits} anlamlı basamak tutun.
  how_choice: Seçenekli sorularda tek doğru cevabın harfini daire içine alın.
  how_choice_sheet: Seçenekli sorularda yalnızca bir seçenek doğrudur.
  how_multi: Doğru olanların tümünün istendiği sorularda bir veya daha fazla seçenek doğrudur.
  how_numeric: Sayısal cevabı kutusuna ondalık sayı olarak yazın.
  how_line: Kısa cevabı kutusuna yazın.
  how_open: Çizgi bulunan yerlere cevabınızı ve çözüm adımlarınızı yazın.
  how_sheet: Seçtiğiniz seçenekleri bu kitapçığın ardındaki cevap kâğıdına işaretleyin.
  how_digits: Hesabın her adımında en az dört anlamlı basamak tutun.
  rule_no_penalty: Yanlış cevap puan götürmez.
  rule_penalty: Tek doğru seçenekli sorularda yanlış cevap, soru puanının {share} kadarını götürür; boş cevap puan götürmez.
  rule_all_or_nothing: Çok cevaplı sorularda yalnızca tam olarak doğru seçenekler seçilirse puan verilir.
  rule_partial_credit: Çok cevaplı sorularda her doğru seçim puanın eşit bir payını kazandırır, her yanlış seçim bir pay götürür; puan sıfırın altına inmez.
  rule_all_blanks: Birden çok kutulu bir cevap, yalnızca tümü doğruysa puan alır.
  rule_share_of_blanks: Birden çok kutulu bir cevapta her doğru kutu eşit pay alır.
  rule_credit: Yöntemi doğru olan bazı yanlış cevaplar kısmi puan alır.
  rule_follow_through: Sonraki bir şık, önceki bir şıkka verdiğiniz cevaptan çıkıyorsa da doğru sayılır; o cevap 0 veya 1 gibi soruyu aşikâr kılıyorsa sayılmaz.
  rule_floor_paper: Toplam sıfırın altına inemez.
  rule_floor_question: Hiçbir soru sıfırdan az sayılmaz.
  rule_floor_none: Toplam sıfırın altına inebilir.
  rule_grades: "Notlar: {grades}."
  grade_from: "%{percent} ve üzeri {grade}"
  sheet: Cevap kâğıdı
  sheet_page: Cevap kâğıdı {page} / {pages}
  sheet_id: Öğrenci numaranızın rakamlarını soldan başlayarak kutulara yazın ve her rakamı kutusunun altında işaretleyin.
  sheet_mark: "Koyu renk kalem kullanın. Her cevabın dairesini doldurun, çarpı veya tik koyun:"
  sheet_change: Bir işareti geri almak için onu olduğu gibi bırakın ve “{take_back}” altında aynı harfli kareyi işaretleyin. Sonra varsa yeni cevabınızı işaretleyin.
  sheet_take_back: Geri al
  sheet_marker: "Puan: yalnızca değerlendirici için"
  sheet_keep_clear: Siyah karelerin ve QR kodlarının üzerine yazmayın.
  solutions: Çözümler
  solution: Çözüm
  see: Bkz.
  rubric: Puanlama ölçütleri
  right_answer: Doğru cevap
  wrong_answers: Yanlış cevapların kaynağı
  credit_given: Yöntem, puanın {share} kadarını kazandırır.
  credit_per_box: Yöntem için her yanlış kutu yine de puanının {share} kadarını alır.
  reasons: İfadeler
  key: Cevap anahtarı
  marked_by_hand: elle
  marking: Değerlendirici kâğıdı
  version: Sürüm {number}
  papers: Kitapçıklar
  values: Ara değerler
  attendance: Yoklama listesi
  proof: Kontrol nüshası
  feedback: Geri bildirim
  feedback_message: "Sayın {name},\n\n{title} için sonucunuz ve geri bildiriminiz ektedir."
  total: Toplam
  grade: Not
  score: "{points} / {most}"
  item: Soru
  your_answer: Cevabınız
  outcome: Sonuç
  points_heading: Puan
  verdict_right: Doğru
  verdict_accepted: Kabul edildi
  verdict_followed: Tutarlı
  verdict_partly_right: Kısmen doğru
  verdict_wrong: Yanlış
  verdict_blank: Boş
  verdict_marked: Elle puanlandı
  verdict_full_credit: Tam puan
  verdict_removed: Sayılmadı
  followed: "{parts} için verdiğiniz cevaba göre sonuç {value} olur."
  followed_trivially: Bu, şıkkı aşikâr kıldığından puan verilmez.
  corrections: Sınav sonrası düzeltmeler
  corrected_full_credit: Tam puan verilir.
  corrected_remove: Bu, toplamdan çıkarılır.
  corrected_accept_mistake: Başka bir cevap da kabul edilir.
  corrected_credit: Belirli bir hatadan doğan cevap, puanın {share} kadarını alır.
  corrected_accept_statement: Başka bir seçim de kabul edilir.
  corrected_accept_answer: Başka bir cevap da kabul edilir.
  corrected_solve_with: Bu yeniden çözüldü.
  corrected_points: Puan {points} olarak belirlendi.
  corrected_adjust: "Düzeltme: {points}."
  corrected_bonus: "Ek puan: {points}."
  corrected_deduct: "Kesinti: {points}."
  corrected_tolerance: Doğru cevaptan en çok {tolerance} sapan cevap kabul edilir.
  corrected_grades: "Yeni notlar: {grades}."
  hint_typed: Kesir değil, ondalık sayı yazın.
  rule_share_unless_wrong: Çok cevaplı sorularda her doğru seçim puanın eşit bir payını kazandırır, ancak tek bir yanlış seçimde cevap puan almaz.
  context: "Burada cevaplanmayacak önceki bir şık:"
  no_answer: Boş
  practice_position: Soru {number} / {count}
  practice_score: "{count} sorudan {right} doğru"
  practice_check: Kontrol et
  practice_next: Sonraki soru
  practice_again: Yeniden başla
  practice_right: Doğru.
  practice_wrong: Doğru değil.
  practice_only_one: Burada yalnızca bir seçenek doğrudur.
  practice_choose: Önce bir cevap seçin.
  practice_type: Önce bir cevap yazın.
  practice_number: 0,75 veya 3/4 gibi bir sayı yazın.
  practice_ambiguous: Bu {first} veya {second} olabilir. Nokta ile ve başka ayırıcı olmadan yazın.
  practice_formula: Bu okunamıyor. Parantezleri kontrol edin ve yalnızca verilen simgeleri kullanın.
  practice_brackets: Bu birden çok şekilde okunabilir. 1/(2*x) gibi parantez ekleyin.
  practice_compare: Cevabınızı bununla karşılaştırın.
  practice_back: Geri
  practice_skip: Atla
  practice_missed: Kaçırıldı
  practice_wrongly_chosen: Yanlış seçildi
  practice_self_mark: Doğru yaptım
  practice_summary: Özet
  practice_skipped: Cevaplanmadı
  practice_mistakes: Dikkat edilecek hatalar
  practice_weak_first: Sonraki tur yanlış yapılanlarla başlar.
  practice_forget: Cevaplarımı sil
  practice_forget_sure: Bu sayfadaki tüm cevaplarınız silinsin mi?
  practice_not_saved: Bu tarayıcı, sayfa yenilenince cevaplarınızı saklamaz.
  practice_no_script: Bu sayfa JavaScript gerektirir.
  alt_plot: Grafik
  alt_roc: ROC eğrisi
  alt_precision_recall: Kesinlik-duyarlılık eğrisi
  alt_empty_axes: Çizim için boş eksenler
  alt_densities: Yoğunluklar
  alt_scatter: Saçılım grafiği
  alt_boundary: Karar sınırı
  alt_contour_plot: Eş yükselti grafiği
  alt_horizontal: "Yatay eksen: {values}"
  alt_vertical: "Dikey eksen: {values}"
  alt_range: "{low} ile {high} arası"
  alt_contours: "Eş yükselti eğrileri: {levels}"
  alt_guide: İnce kesikli çizgi
  alt_points: Noktalar
  alt_stems: Çubuklar
  alt_bars: Sütunlar
  alt_regions: Bölgeler
  alt_line: Çizgi
  alt_marked: İşaretli
  alt_outside: "{series}: eksenlerin içinde nokta yok"
  alt_many: "{series}: {first} ile {last} arasında {count} adet"
  alt_through: "{series}: {points} noktalarından geçer"
  alt_at: "{series}: {points}"
  alt_filled: altı gölgeli
  alt_graph: Düğümleri {nodes} olan çizge
  alt_arrows: "Oklar: {links}"
  alt_edges: "Kenarlar: {links}"
  alt_arrow: "{source} düğümünden {target} düğümüne"
  alt_edge: "{source} ile {target}"
  alt_labelled: "{link}, etiketi {label}"
  alt_none: yok
  alt_shaded: "Gölgeli: {nodes}"
  alt_network: "Tam bağlantılı ağ. Girişten çıkışa her katmandaki birimler: {sizes}"
  alt_into: "{unit} birimine: {inputs}"
  alt_weight: "{unit} biriminden {weight}"
  alt_bias: yanlılık {bias}
  alt_tree: Karar ağacı
  alt_rule: "{tests} ise {outcome}"
  alt_test: "{feature} değeri {value}"
  alt_and: ve
  alt_leaf: "Tek yaprak: {outcome}"
  alt_dendrogram: Yaprakları {leaves} olan dendrogram
  alt_merge: "{height} yüksekliğinde {first} ile {second} birleşir"
  alt_cut: Kesikli bir çizgi {height} yüksekliğinde keser
  alt_heat_map: Sütunları {columns} olan ısı haritası
  alt_by_row: Satır satır
  alt_grid_world: Izgara dünyası. Üstten satır satır ve soldan sağa
  alt_wall: duvar
  alt_exit: çıkış
  alt_empty: boş
  alt_or: veya
  alt_up: yukarı
  alt_down: aşağı
  alt_left: sol
  alt_right: sağ
  alt_stay: kal
