from begum.features.moderation.moderator import Moderator

DAY = 24 * 3600


def test_a_report_outlives_the_deletion_of_its_subject_by_a_stated_time(any_server):
    asha, rude, other = any_server.table(3, start=False)
    rude.command("remarks", {"text": "rude"})
    for person in (rude, other):
        asha.command("report", {"person": person.id, "reason": "abuse"})
    rude.ok("POST", "/api/me/delete")
    moderator = Moderator(any_server.database, (), any_server.clock)
    any_server.advance(29 * DAY)
    assert sorted(report.said for report in moderator.reports()) == [[], ["rude"]]
    assert moderator.find(rude.id).id == rude.id
    any_server.advance(2 * DAY)
    assert [report.person_id for report in moderator.reports()] == [other.id]
