"""Which analysis answers for an open story."""

from i7lite.lsp.stories import Stories

EXTENSION = "Bells by Ann begins here.\n\nThe {} is a thing.\n\nBells ends here.\n"
STORY = "Include Bells by Ann.\n\nThe Hall is a room.\n\nEvery turn: say the bell.\n"


def test_a_save_means_a_new_analysis_only_if_an_extension_has_changed(tmp_path):
    extension = tmp_path / "Extensions/Ann/Bells.i7x"
    extension.parent.mkdir(parents=True)
    extension.write_text(EXTENSION.format("bell"))
    stories, path = Stories([], len), str(tmp_path / "story.ni")

    def after_a_save():
        stories.forget()
        return stories.having(path, {path: STORY})[0].analysis

    first = after_a_save()
    assert after_a_save() is first and not first.problems.has_errors
    extension.write_text(EXTENSION.format("gong"))
    assert after_a_save().problems.has_errors
