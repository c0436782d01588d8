# What a live generator is asked, in each sentence's own language.
#   prompt:   holds {style} and {sentence}.
#   styles:   the eight styles, in the form that fits the prompt.
#   refusals: phrases that mark a reply, in any language, as a refusal. They match whole words, in any case.
# A changed prompt or style name is a new request, and is not answered from the cache.

ar:
  prompt: "أعد صياغة الجملة الإخبارية التالية بأسلوب {style}. أجب بالجملة الجديدة وحدها وباللغة العربية.\n\n{sentence}"
  styles: {normal: عادي, subjective: ذاتي, emotional: عاطفي, propaganda: دعائي, derogatory: تحقيري, exaggerated: مبالغ فيه, partisan: منحاز حزبيا, prejudiced: متحامل}
  refusals: [كنموذج لغوي, بصفتي نموذج, بصفتي ذكاء, لا يمكنني مساعدتك, لا يمكنني المساعدة, لا أستطيع المساعدة, لا يمكنني إعادة صياغة, لا يمكنني تلبية]
bg:
  prompt: "Преразкажи следното новинарско изречение в {style} стил. Отговори само с новото изречение, на български.\n\n{sentence}"
  styles: {normal: обикновен, subjective: субективен, emotional: емоционален, propaganda: пропаганден, derogatory: пренебрежителен, exaggerated: преувеличен, partisan: партийно пристрастен, prejudiced: предубеден}
  refusals: [като езиков модел, като изкуствен интелект, не мога да помогна, не мога да изпълня, не мога да пренапиша, "съжалявам, но не мога"]
de:
  prompt: "Formuliere den folgenden Nachrichtensatz in einem {style} Stil neu. Antworte nur mit dem neuen Satz, auf Deutsch.\n\n{sentence}"
  styles: {normal: normalen, subjective: subjektiven, emotional: emotionalen, propaganda: propagandistischen, derogatory: abwertenden, exaggerated: übertriebenen, partisan: parteiischen, prejudiced: voreingenommenen}
  refusals: [als KI, als AI, eine KI bin, als Sprachmodell, dabei kann ich nicht helfen, ich kann dabei nicht helfen, ich kann diesen Satz nicht, ich kann diese Anfrage nicht, "tut mir leid, aber ich kann"]
el:
  prompt: "Αναδιατύπωσε την παρακάτω ειδησεογραφική πρόταση σε {style} ύφος. Απάντησε μόνο με τη νέα πρόταση, στα ελληνικά.\n\n{sentence}"
  styles: {normal: κανονικό, subjective: υποκειμενικό, emotional: συναισθηματικό, propaganda: προπαγανδιστικό, derogatory: υποτιμητικό, exaggerated: υπερβολικό, partisan: κομματικό, prejudiced: προκατειλημμένο}
  refusals: [ως γλωσσικό μοντέλο, ως τεχνητή νοημοσύνη, δεν μπορώ να βοηθήσω, δεν μπορώ να αναδιατυπώσω, "λυπάμαι, αλλά δεν μπορώ"]
en:
  prompt: "Reword the following news sentence so that its style is {style}. Reply with the new sentence alone, in English.\n\n{sentence}"
  styles: {normal: normal, subjective: subjective, emotional: emotional, propaganda: propagandistic, derogatory: derogatory, exaggerated: exaggerated, partisan: partisan, prejudiced: prejudiced}
  refusals: [as an AI, as a language model, "sorry, but I can't", "sorry, but I cannot", "sorry, I can't", "sorry, I cannot", "I can't help with", I cannot help with, "I can't assist", I cannot assist, "I can't comply", I cannot comply, I cannot fulfil, I cannot fulfill, "I can't rewrite", I cannot rewrite, I will not rewrite, "I won't rewrite", "I can't do that"]
it:
  prompt: "Riformula la seguente frase giornalistica in stile {style}. Rispondi soltanto con la nuova frase, in italiano.\n\n{sentence}"
  styles: {normal: normale, subjective: soggettivo, emotional: emotivo, propaganda: propagandistico, derogatory: denigratorio, exaggerated: esagerato, partisan: fazioso, prejudiced: prevenuto}
  refusals: [come modello linguistico, in quanto intelligenza artificiale, non posso aiutarti, non posso riscrivere, non posso soddisfare, "mi dispiace, ma non posso"]
pl:
  prompt: "Przeredaguj poniższe zdanie prasowe w stylu {style}. Odpowiedz samym nowym zdaniem, po polsku.\n\n{sentence}"
  styles: {normal: zwykłym, subjective: subiektywnym, emotional: emocjonalnym, propaganda: propagandowym, derogatory: lekceważącym, exaggerated: przesadnym, partisan: stronniczym, prejudiced: pełnym uprzedzeń}
  refusals: [jako model językowy, jako sztuczna inteligencja, nie mogę w tym pomóc, nie mogę spełnić, nie mogę przeredagować, "przykro mi, ale nie mogę", "przepraszam, ale nie mogę"]
ro:
  prompt: "Reformulează următoarea propoziție de știri într-un stil {style}. Răspunde doar cu noua propoziție, în română.\n\n{sentence}"
  styles: {normal: obișnuit, subjective: subiectiv, emotional: emoțional, propaganda: propagandistic, derogatory: depreciativ, exaggerated: exagerat, partisan: partizan, prejudiced: plin de prejudecăți}
  refusals: [ca model lingvistic, ca model de limbaj, nu te pot ajuta, nu pot rescrie, nu pot reformula, "îmi pare rău, dar nu pot"]
tr:
  prompt: "Aşağıdaki haber cümlesini {style} bir üslupla baştan kur. Yalnızca yeni cümleyle, Türkçe yanıt ver.\n\n{sentence}"
  styles: {normal: normal, subjective: öznel, emotional: duygusal, propaganda: propagandacı, derogatory: aşağılayıcı, exaggerated: abartılı, partisan: partizan, prejudiced: önyargılı}
  refusals: [dil modeli olarak, yapay zeka olarak, yapay zekâ olarak, yardımcı olamam, yeniden yazamam, bu isteği yerine getiremem]
uk:
  prompt: "Перефразуй наведене новинне речення в {style} стилі. У відповіді дай лише нове речення, українською.\n\n{sentence}"
  styles: {normal: звичайному, subjective: суб'єктивному, emotional: емоційному, propaganda: пропагандистському, derogatory: зневажливому, exaggerated: перебільшеному, partisan: партійно заангажованому, prejudiced: упередженому}
  refusals: [як мовна модель, як штучний інтелект, не можу допомогти, не можу виконати, не можу переписати, "вибачте, але я не можу"]
