from tables.api.examples import add_examples

add_examples(
    "campaigns",
    {
        "end_session": {"title": "The bell", "recap": "It rang."},
        "edit_session": {"title": "The bell"},
        "add_journal_note": {"text": "We still owe the ferryman."},
        "edit_journal_note": {"note": "NOTE_ID", "text": "We have paid the ferryman."},
        "remove_journal_note": {"note": "NOTE_ID"},
    },
)
