"""Where calls run. A backend reports what happened and judges nothing."""
