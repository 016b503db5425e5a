"""Writes workbooks and documents, as other programs do."""

import zipfile

import docx
import odf.opendocument
import odf.table
import odf.text
import openpyxl
import xlwt


def xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save("list.xlsx")
    return "list.xlsx"


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("List")
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    book.save("list.xls")
    return "list.xls"


def ods(rows, repeats=1):
    book = odf.opendocument.OpenDocumentSpreadsheet()
    sheet = odf.table.Table(name="List")
    for row in rows:
        line = odf.table.TableRow(numberrowsrepeated=repeats)
        for value in row:
            cell = odf.table.TableCell(valuetype="string", numbercolumnsrepeated=repeats)
            cell.addElement(odf.text.P(text=value))
            line.addElement(cell)
        sheet.addElement(line)
    book.spreadsheet.addElement(sheet)
    book.save("list.ods")
    return "list.ods"


def word_table(rows):
    document = docx.Document()
    table = document.add_table(len(rows), len(rows[0]))
    for row, cells in zip(rows, table.rows, strict=True):
        for value, cell in zip(row, cells.cells, strict=True):
            cell.text = value
    document.save("list.docx")
    return "list.docx"


def open_document(kind, body, styles=""):
    """An ods or odt file with this XML. Its prefixes are left undeclared."""
    name = {"spreadsheet": "list.ods", "text": "list.odt"}[kind]
    with zipfile.ZipFile(name, "w") as archive:
        archive.writestr("mimetype", f"application/vnd.oasis.opendocument.{kind}")
        content = f"<office:automatic-styles>{styles}</office:automatic-styles>{body}"
        archive.writestr(
            "content.xml",
            f"<office:document-content>{content}</office:document-content>",
            zipfile.ZIP_DEFLATED,
        )
    return name


def odt_table(rows):
    document = odf.opendocument.OpenDocumentText()
    table = odf.table.Table()
    for row in rows:
        table.addElement(line := odf.table.TableRow())
        for value in row:
            line.addElement(cell := odf.table.TableCell())
            cell.addElement(odf.text.P(text=value))
    document.text.addElement(table)
    document.save("list.odt")
    return "list.odt"


def word_xml(body, styles="", main="word/document.xml"):
    """A docx file with this XML."""
    schemas = "http://schemas.openxmlformats.org"
    prefix = f'xmlns:w="{schemas}/wordprocessingml/2006/main"'

    def link(kind, target):
        kind = f"{schemas}/officeDocument/2006/relationships/{kind}"
        return (
            f'<Relationships><Relationship Id="1" Type="{kind}" Target="{target}"/></Relationships>'
        )

    with zipfile.ZipFile("list.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        archive.writestr("_rels/.rels", link("officeDocument", main))
        archive.writestr(main, f"<w:document {prefix}><w:body>{body}</w:body></w:document>")
        archive.writestr(main.replace("/", "/_rels/") + ".rels", link("styles", "styles.xml"))
        archive.writestr("word/styles.xml", f"<w:styles {prefix}>{styles}</w:styles>")
    return "list.docx"
