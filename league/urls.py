from allauth.account import views as allauth
from django.urls import path, re_path

from league.views import accounts, committee, leagues, notices, offline, people, records, rulebooks

urlpatterns = [
    path("setup/<slug:token>/", accounts.setup, name="setup"),
    path("invitations/<slug:token>/", accounts.invitation, name="invitation"),
    path("account/", accounts.account, name="account"),
    path("account/records/", records.own_records, name="own_records"),
    path("account/sign-in/", allauth.login, name="account_login"),
    path("worker.js", offline.worker),
    path("account/sign-out/", allauth.logout, name="account_logout"),
    path("account/sign-up/", allauth.signup, name="account_signup"),
    path("account/password/", allauth.password_change, name="account_change_password"),
    path("account/password/set/", allauth.password_set, name="account_set_password"),
    path("account/reset/", allauth.password_reset, name="account_reset_password"),
    path("account/reset/sent/", allauth.password_reset_done, name="account_reset_password_done"),
    path(
        "account/reset/done/",
        allauth.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^account/reset/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[-0-9A-Za-z]+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
    path("inbox/", notices.inbox, name="inbox"),
    path("inbox/read/", notices.read_all, name="inbox_read"),
    path("leagues/new/", leagues.create, name="league_create"),
    path("leagues/<slug:league>/settings/", leagues.settings, name="league_settings"),
    path("leagues/<slug:league>/audit/", leagues.audit, name="league_audit"),
    path("leagues/<slug:league>/people/", people.people_list, name="people"),
    path("leagues/<slug:league>/people/new/", people.add, name="person_add"),
    path("leagues/<slug:league>/children/new/", records.add_child, name="child_add"),
    path("claims/<slug:claim>/", records.decide_claim, name="claim"),
    path("people/<slug:person>/invite/", people.invite, name="person_invite"),
    path("editions/<slug:edition>/", rulebooks.detail, name="edition"),
    path("editions/<slug:edition>/propose/", committee.propose, name="propose"),
    path("leagues/<slug:league>/rulebook/", rulebooks.edition_list, name="editions"),
    path("leagues/<slug:league>/committee/", committee.matter_list, name="committee"),
    path("leagues/<slug:league>/committee/ask/", committee.ask, name="question_ask"),
    path("leagues/<slug:league>/committee/report/", committee.report, name="report_send"),
    path("matters/<slug:matter>/", committee.detail, name="matter"),
    path("matters/<slug:matter>/answer/", committee.conclude, name="matter_conclude"),
    path("matters/<slug:matter>/withdraw/", committee.withdraw, name="matter_withdraw"),
]
