#!/usr/bin/python3
"""A bare WebKit window for WebDriver, which keeps its data in the folder that it is given.

WebKit's own MiniBrowser forgets everything when it is driven, so it could not show a restart.
"""

import sys

import gi  # type: ignore[import-not-found]

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # type: ignore[import-not-found]


def open_window(context: WebKit2.WebContext) -> WebKit2.WebView:
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    window = Gtk.Window(default_width=1280, default_height=720)
    window.add(view)
    window.show_all()
    view.grab_focus()
    view.connect("close", lambda _: window.destroy())
    view.load_uri("about:blank")
    return view


def begin(context: WebKit2.WebContext, session: WebKit2.AutomationSession) -> None:
    about = WebKit2.ApplicationInfo()
    about.set_name("MiniBrowser")
    about.set_version(WebKit2.get_major_version(), WebKit2.get_minor_version(), 0)
    session.set_application_info(about)
    session.connect("create-web-view", lambda _: open_window(context))
    session.connect("will-close", lambda _: Gtk.main_quit())


def main(profile: str, language: str) -> None:
    data = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=profile)
    context = WebKit2.WebContext(website_data_manager=data)
    context.set_preferred_languages([language])
    context.set_automation_allowed(True)
    context.connect("automation-started", begin)
    Gtk.main()


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
