name: gpt-3.5-turbo
credit: Generated and released by DW Innovation (github.com/dw-innovation/news_subjectivity)
licence: not stated
note: Rewrites of the CheckThat! 2023 training sentences. Some are offensive.
