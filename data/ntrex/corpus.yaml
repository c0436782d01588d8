name: ntrex
credit: Microsoft NTREX-128 and its translators (github.com/MicrosoftTranslator/NTREX)
licence: CC BY-SA 4.0
note: Unlabelled news sentences, the same in ten languages.
