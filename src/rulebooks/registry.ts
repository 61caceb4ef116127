// One line a rulebook.
