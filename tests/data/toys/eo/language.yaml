# A toy language, which tests/test_extending.py copies into datasets/data/.
code: eo
name: Esperanto
pronouns: li ŝi
stop_words: kaj estas
