# Cue lists for the error analysis: cue, then language, then words and phrases.
# An entry matches whole words in any letter case. * stands for any letters, and a list under
# `all` serves every language. A language without a list is left out of that cue's figures.
# A cue marks a sentence. It does not show why a model was wrong there.

quotation:
  all: ['"', “, ”, „, «, », ‘]
question:
  all: ["?", ؟]
  el: [";", "\u037e"]
exclamation:
  all: ["!"]

first person:
  ar: [أنا, نحن, إنني, أنني, إننا, أننا, لنا, علينا, لدينا, أعتقد, نعتقد, برأيي]
  bg: [аз, ние, мен, ми, нас, наш*, мой, моя*, съм, сме]
  de: [ich, wir, mich, mir, uns, unser*, mein, meine, meiner, meinem]
  el: [εγώ, εμείς, μου, μας, εμένα, εμάς, είμαι, είμαστε, έχουμε]
  en: [i, we, me, my, our, ours, ourselves, myself, "let's"]
  it: [io, noi, mi, mio, mia, miei, mie, nostr*, ho, abbiamo, siamo]
  pl: [ja, my, mnie, mi, nas, nam, nasz*, mój, moja, moim, jestem, jesteśmy]
  ro: [eu, mă, mie, meu, mea, ne, nostru, noastr*, noștri, suntem, avem]
  tr: [ben, biz, bana, bize, beni, bizi, benim, bizim, bence, "*yorum", "*yoruz"]
  uk: [я, ми, мене, мені, нас, нам, наш*, мій, моя, мою]

hedge or modal verb:
  ar: [ربما, لعل, يبدو, ويبدو, يمكن, ويمكن, يجب, ويجب, ينبغي, المحتمل, المرجح]
  bg: [може, могат, вероятно, навярно, изглежда, сякаш, трябва, едва ли, като че ли]
  de: [vielleicht, vermutlich, wahrscheinlich, möglicherweise, offenbar, schein*, kann, können, muss, müssen, soll, sollen, sollte*, dürfte*]
  el: [ίσως, μάλλον, πιθαν*, φαίνεται, μπορεί, πρέπει, ενδεχομένως]
  en: [may, might, could, should, must, ought, perhaps, maybe, probably, possibly, likely, apparently, seem*, arguably]
  it: [forse, probabilmente, sembra*, pare, può, possono, deve, devono, bisogna, magari]
  pl: [może, mogą, chyba, zapewne, prawdopodobnie, wydaje się, powin*, musi, muszą, trzeba]
  ro: [poate, pot, probabil, posibil, pare, par, trebui*, aparent]
  tr: [belki, muhtemelen, galiba, sanki, görünüyor, "*ebilir", "*abilir", "*meli", "*malı", "*melidir", "*malıdır"]
  uk: [можливо, мабуть, ймовірно, імовірно, здається, схоже, може, можуть, повин*, треба, варто]

modal particle:
  de: [ja, doch, wohl, halt, eben, eigentlich, mal, bloß, ohnehin, freilich, nun mal]

reporting verb:
  ar: [قال, وقال, قالت, وقالت, أعلن*, وأعلن*, أكد*, وأكد*, أضاف*, وأضاف*, زعم*, ادعى, صرح*, بحسب, وفقا]
  bg: [каза*, заяви*, твърд*, съобщи*, обясни*, коментира*, допълни*, според]
  de: [sagt*, erklärt*, behaupt*, berichtet*, betont*, meint*, warnt*, laut, zufolge]
  el: [είπε, δήλωσε, ανέφερε, ισχυρί*, τόνισε, υποστήριξε, πρόσθεσε, σύμφωνα με]
  en: [said, says, told, claim*, stated, argue*, insist*, warned, reported, announced, according to]
  it: [detto, dice, dichiara*, afferma*, sostiene, sostenuto, spiega*, riferi*, aggiunto, secondo]
  pl: [powiedzia*, mówi*, twierdz*, stwierdzi*, oświadczy*, poinformowa*, dodał*, według]
  ro: [spus, spune, declarat, afirm*, susțin*, precizat, anunțat, pretinde, potrivit]
  tr: [dedi, söyle*, belirt*, açıkla*, iddia*, savun*, ifade etti, göre]
  uk: [сказа*, каже, заяви*, стверджу*, повідоми*, зазначи*, наголоси*, за словами]

distancing word:
  ar: [ما يسمى, ما يسمي, المزعوم*, مزعوم*, ما يعرف]
  bg: [т.нар, т. нар, така наречен*, уж, предполагаем*]
  de: [sogenannt*, so genannt*, angeblich*, vermeintlich*, selbsternannt*, mutmaßlich*]
  el: [λεγόμεν*, δήθεν, υποτιθέμεν*, τάχα, φερόμεν*]
  en: [so-called, so called, alleged*, supposed*, purported*, self-styled, self-proclaimed, ostensibl*]
  it: [cosiddett*, presunt*, sedicent*, fantomatic*]
  pl: [tak zwan*, tzw, rzekom*, domnieman*, jakoby, ponoć]
  ro: [așa-zis*, așa-numit*, presupus*, pretins*, chipurile, cică]
  tr: [sözde, güya, sözüm ona, sözümona]
  uk: [так зван*, нібито, начебто, буцімто, самопроголошен*]

conditional or subjunctive:
  ar: [لو, ولو, لولا, إذا, وإذا, في حال]
  bg: [ако, би, биха, бих, бихме, щеше, щяха, стига да]
  de: [wenn, falls, würde*, wäre*, hätte*, könnte*, müsste*, sei, seien]
  el: [αν, εάν, εφόσον, θα μπορούσ*, θα έπρεπε, θα ήταν]
  en: [if, unless, would, "wouldn't", were it, had it, provided that]
  it: [se, qualora, "*rebbe", "*rebbero", fosse, fossero, avesse, avessero]
  pl: [jeśli, jeżeli, gdyby*, by, "*łby", "*łaby", "*łoby", "*liby", "*łyby"]
  ro: [dacă, ar, aș, în cazul în care]
  tr: [eğer, keşke, "*saydı", "*seydi", "*ırsa", "*irse", "*ursa", "*mazsa", "*mezse", olsa]
  uk: [якщо, якби, би, б, за умови]

religious or political term:
  ar: [الله, "*إسلام*", "*مسلم*", "*شهيد*", "*شهداء", "*جهاد*", "*احتلال", "*صهيون*", "*إرهاب*", "*مقاومة", النظام, "*ديمقراط*"]
  bg: [бог*, църк*, ислям*, християн*, комунис*, фашис*, либерал*, демокра*, режим*, олигар*, популис*]
  de: [gott*, kirch*, islam*, christlich*, linke*, rechtsextrem*, "*diktatur*", "*regime*", demokrat*, sozialis*, faschis*, populis*, elite*]
  el: [θεό*, εκκλησ*, ισλ*, αριστερ*, δεξι*, ακροδεξ*, φασισ*, δημοκρατ*, καθεστ*, λαϊκισ*]
  en: [god, church*, islam*, muslim*, christian*, jew*, leftist*, left-wing, right-wing, liberal*, conservative*, socialis*, fascis*, capitalis*, regime*, democra*, republican*, woke, elite*]
  it: [dio, chiesa, islam*, cattolic*, "*sinistra", "*destra", fascis*, comunis*, regime, democra*, populis*, sovranis*]
  pl: [bóg, boga, kości*, islam*, katolic*, lewic*, prawic*, faszy*, komuni*, reżim*, demokra*, populi*]
  ro: [dumnezeu, biseric*, islam*, ortodox*, stâng*, dreapta, fascis*, comunis*, regim*, democra*, populis*, suveranis*]
  tr: [allah*, islam*, müslüman*, şehit*, laik*, terör*, faşis*, demokra*, rejim*, iktidar*, muhalefet*]
  uk: [бог*, церк*, іслам*, православ*, фашис*, нацис*, комуніс*, режим*, демокра*, окупант*, олігарх*, популіс*]
