# What each language calls itself, for those that have no file in strings/.
af: Afrikaans
ar: العربية
bg: Български
bn: বাংলা
ca: Català
cs: Čeština
da: Dansk
el: Ελληνικά
eo: Esperanto
et: Eesti
eu: Euskara
fa: فارسی
fi: Suomi
he: עברית
hi: हिन्दी
hr: Hrvatski
hu: Magyar
id: Bahasa Indonesia
it: Italiano
ko: 한국어
lt: Lietuvių
lv: Latviešu
ms: Bahasa Melayu
nb: Norsk bokmål
nl: Nederlands
"no": Norsk
pl: Polski
pt: Português
pt-br: Português (Brasil)
ro: Română
ru: Русский
sk: Slovenčina
sl: Slovenščina
sr: Српски
sv: Svenska
sw: Kiswahili
ta: தமிழ்
th: ไทย
tr: Türkçe
uk: Українська
ur: اردو
vi: Tiếng Việt
zh-cn: 简体中文
zh-hans: 简体中文
zh-hant: 繁體中文
zh-tw: 繁體中文
